#pragma once

#include "model/presentation.h"
#include "playthrough/time/countdown.h"

#include <algorithm>
#include <cmath>

namespace latchkey::playthrough {

/// How long a pose has been looping.
struct PoseLoop
{
    std::vector<double> ends; ///< Of each frame of one round, in seconds. Empty if nothing ever changes.
    double seconds = 0;

    [[nodiscard]] static PoseLoop of(const Pose *pose)
    {
        PoseLoop loop;
        if (!pose || pose->frames.size() < 2 || pose->framesPerSecond <= 0)
            return loop;
        for (double steps = 0; const Pose::Frame &frame : pose->frames) {
            if (frame.duration > 0)
                loop.ends.push_back((steps += frame.duration) / pose->framesPerSecond);
        }
        return loop;
    }

    /// Tells whether another frame is due.
    bool advance(double elapsed)
    {
        const bool isDue = !ends.empty() && elapsed >= secondsLeft();
        seconds += elapsed;
        return isDue;
    }

    /// Until just after the next frame begins.
    [[nodiscard]] Delay delay() const
    {
        constexpr double margin = 1e-6;
        return ends.empty() ? Delay() : secondsLeft() + margin;
    }

private:
    [[nodiscard]] double secondsLeft() const
    {
        const double inRound = std::fmod(seconds, ends.back());
        return *std::upper_bound(ends.begin(), ends.end() - 1, inRound) - inRound;
    }
};

} // namespace latchkey::playthrough

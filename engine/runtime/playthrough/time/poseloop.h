#pragma once

#include "model/presentation.h"
#include "playthrough/time/countdown.h"

#include <cmath>

namespace latchkey::playthrough {

/// How long a pose has been looping.
struct PoseLoop
{
    double framesPerSecond = 0; ///< 0 if nothing ever changes.
    double seconds = 0;

    [[nodiscard]] static PoseLoop of(const Pose *pose)
    {
        return {pose && pose->frames.size() > 1 ? pose->framesPerSecond : 0};
    }

    /// Tells whether another frame is due.
    bool advance(double elapsed)
    {
        const double before = std::floor(seconds * framesPerSecond);
        seconds += elapsed;
        return std::floor(seconds * framesPerSecond) != before;
    }

    /// Until just after the next frame begins.
    [[nodiscard]] Delay delay() const
    {
        constexpr double margin = 1e-6;
        if (framesPerSecond <= 0)
            return std::nullopt;
        return (std::floor(seconds * framesPerSecond) + 1) / framesPerSecond - seconds + margin;
    }
};

} // namespace latchkey::playthrough

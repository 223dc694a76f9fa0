#pragma once

#include "playthrough/time/countdown.h"
#include "scene/posetimeline.h"

namespace latchkey::playthrough {

/// How long a pose has been playing.
struct PoseClock
{
    PoseTimeline timeline;
    double seconds = 0;

    /// Tells whether another frame is due.
    bool advance(double elapsed)
    {
        const Delay left = timeline.at(seconds).secondsLeft;
        if (left)
            seconds += elapsed;
        return left && elapsed >= *left;
    }

    /// Until just after the next frame begins.
    [[nodiscard]] Delay delay() const
    {
        constexpr double margin = 1e-6;
        const Delay left = timeline.at(seconds).secondsLeft;
        return left ? *left + margin : Delay();
    }
};

} // namespace latchkey::playthrough

#pragma once

#include "play/statesequence.h"
#include "verify/budget.h"
#include "verify/obstacle.h"
#include "verify/rules/rules.h"

namespace latchkey::proving {

/// Where on its way a game was lost.
struct Turning
{
    std::size_t firstLost = 0;               ///< The earliest state that was shown to be lost.
    std::optional<std::size_t> lastWinnable; ///< The latest before it that was shown not to be.
};

/// The last of \a states is lost, and each leads to the next.
[[nodiscard]] Turning findTurning(const Rules &rules, Meter &meter, const StateSequence &states);

/// Why \a lost cannot be won, if a missing condition tells. \a before may be the same state.
[[nodiscard]] std::optional<Obstacle> findObstacle(const Rules &rules, Meter &meter, const State &before,
                                                   const State &lost);

} // namespace latchkey::proving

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

/// The last of \a states is lost, and each leads to the next. A command that is not fair can save a lost
/// game, so there may be earlier turnings than the one that is found.
[[nodiscard]] Turning findTurning(const Rules &rules, Meter &meter, const StateSequence &states);

/// Why \a lost cannot be won, if a missing condition tells. \a before may be the same state.
[[nodiscard]] std::optional<Obstacle> findObstacle(const Rules &rules, Meter &meter, const State &before,
                                                   const State &lost);

/// Why \a lost cannot be won fairly, if it can be won otherwise.
[[nodiscard]] std::optional<Obstacle> findFoul(const Rules &rules, Meter &meter, const State &lost);

/// A foul, where a path first commits it.
struct Offence
{
    Foul foul;
    Hit hit;
};

/// In the order of \a path.
[[nodiscard]] std::vector<Offence> offencesOf(const Fairness &fairness, State state,
                                              std::span<const Command> path);

} // namespace latchkey::proving

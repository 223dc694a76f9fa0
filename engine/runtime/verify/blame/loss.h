#pragma once

#include "play/statesequence.h"
#include "verify/obstacle.h"
#include "verify/solver.h"

namespace latchkey::proving {

/// Limits the rounds of searching that are spent on one explanation.
inline constexpr int mostQuestions = 32;

/// The point in a sequence of states at which the game was lost.
struct TurningPoint
{
    std::size_t firstLost = 0;               ///< The earliest state that was shown to be lost.
    std::optional<std::size_t> lastWinnable; ///< The latest earlier state that was shown to be winnable.
};

/// Finds where the game was lost. Each of \a states must lead to the next, and the last must be lost. An
/// unfair command can rescue a lost game, so there may be earlier turning points than the one that is found.
[[nodiscard]] TurningPoint findTurningPoint(Solver &solver, Meter &meter, const StateSequence &states);

/// Explains why \a lost cannot be won, if an unmet condition accounts for it. \a before is the state before
/// the fatal command, or \a lost itself if there is no such command.
[[nodiscard]] std::optional<Obstacle> findObstacle(Solver &solver, Meter &meter, const State &before,
                                                   const State &lost);

/// Why \a lost cannot be won fairly, if it can be won otherwise.
[[nodiscard]] std::optional<Obstacle> findFoul(const Rules &rules, Meter &meter, const State &lost);

/// Finds an item with which \a lost could be won, if only another hero had it.
[[nodiscard]] std::optional<Obstacle> findWrongHolder(Solver &solver, Meter &meter, const State &lost);

/// A foul, with the result of the hit test at the point where a path first commits it.
struct Offence
{
    Foul foul;
    Hit hit;
};

/// The distinct fouls that \a path commits when it is played from \a state, in order.
[[nodiscard]] std::vector<Offence> offencesOf(const Fairness &fairness, State state, const Path &path);

} // namespace latchkey::proving

#pragma once

#include "play/command.h"
#include "verify/budget.h"
#include "verify/doubt.h"
#include "verify/endings.h"
#include "verify/goal.h"
#include "verify/obstacle.h"

namespace latchkey {

struct ProofOptions
{
    std::optional<Goal> goal; ///< By default, those of candidateGoals().
    std::uint64_t seed = 0;
    Budget budget;
    bool listsEndings = false;
};

/// An answer that is absent was not proved. Both paths have been replayed through step(), from begin().
struct Proof
{
    /// If there are several goals, each answer holds for all of them, and the walkthrough is the longest one.
    std::vector<Goal> goals;
    std::uint64_t seed = 0;

    std::optional<bool> winnable;
    std::vector<Command> walkthrough; ///< Its commands are fair.

    std::optional<bool> deadEnd;
    std::vector<Command> deadEndPath;
    /// False if the game may have been lost before the last command of `deadEndPath`.
    bool endsOnFatalCommand = true;
    bool isDeadEndPathFair = true;
    std::optional<Obstacle> obstacle;

    Table<Reach, Ending> endings; ///< With ProofOptions::listsEndings.

    std::optional<Doubt> doubt; ///< Set if an answer is absent.
    SearchProgress effort;
};

/// Finds out whether the story of \a hits can be won by fair commands, and whether any commands lead to a
/// dead end. A dead end is a state that is not a loss, but from which the game cannot be won. Safe to call on
/// any thread.
[[nodiscard]] Proof prove(const HitMap &hits, const ProofOptions &options = {});

} // namespace latchkey

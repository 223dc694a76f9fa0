#pragma once

#include "play/command.h"
#include "verify/budget.h"
#include "verify/doubt.h"
#include "verify/endings.h"
#include "verify/goal.h"
#include "verify/method.h"
#include "verify/obstacle.h"

namespace latchkey {

struct ProofOptions
{
    std::optional<Goal> goal; ///< By default, those of candidateGoals().
    std::uint64_t seed = 0;   ///< The one that the paths keep to, if its luck allows.
    Budget budget;
    bool listsEndings = false;
    Method method = Method::Both;
};

/// An answer that is absent was not proved. Both paths have been replayed through step(), from begin().
struct Proof
{
    /// If there are several goals, each answer holds for all of them, and the walkthrough is the longest one.
    std::vector<Goal> goals;
    std::uint64_t seed = 0; ///< As in the options.

    std::optional<bool> winnable;
    std::vector<Command> walkthrough; ///< Its commands are fair.
    std::uint64_t walkthroughSeed = 0;

    std::optional<bool> deadEnd;
    std::vector<Command> deadEndPath;
    std::uint64_t deadEndSeed = 0;
    /// False if the game may have been lost before the last command of `deadEndPath`.
    bool endsOnFatalCommand = true;
    bool isDeadEndPathFair = true;
    std::optional<Obstacle> obstacle;

    Table<Reach, Ending> endings; ///< With ProofOptions::listsEndings.

    std::optional<Doubt> doubt; ///< Set if an answer is absent.
    SearchProgress effort;
};

/// Finds out whether the story of \a hits can be won by fair commands with some luck and timing, and whether
/// any commands, luck and timing lead to a dead end. A dead end is a state that is not a loss, but from which
/// the game cannot be won. Safe to call on any thread.
[[nodiscard]] Proof prove(const HitMap &hits, const ProofOptions &options = {});

} // namespace latchkey

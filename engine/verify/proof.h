#pragma once

#include "play/command.h"
#include "verify/budget.h"
#include "verify/doubt.h"
#include "verify/goal.h"
#include "verify/obstacle.h"

namespace latchkey {

struct ProofOptions
{
    std::optional<Goal> goal; ///< By default, defaultGoal().
    std::uint64_t seed = 0;
    Budget budget;
};

/// An answer that is absent was not proved. Both paths have been replayed through step(), from begin().
struct Proof
{
    std::optional<Goal> goal;
    std::uint64_t seed = 0;

    std::optional<bool> winnable;
    std::vector<Command> walkthrough;

    std::optional<bool> deadEnd;
    std::vector<Command> deadEndPath;
    /// False if the game may have been lost before the last command of `deadEndPath`.
    bool endsOnFatalCommand = true;
    std::optional<Obstacle> obstacle;

    std::optional<Doubt> doubt; ///< Set if an answer is absent.
    SearchProgress effort;
};

/// Finds out whether \a story can be won, and whether it has a dead end. Safe to call on any thread.
[[nodiscard]] Proof prove(const Story &story, const ProofOptions &options = {});

} // namespace latchkey

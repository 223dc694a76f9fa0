#pragma once

#include "play/command.h"
#include "play/statesequence.h"
#include "verify/budget.h"
#include "verify/doubt.h"
#include "verify/hits/hitmap.h"

namespace latchkey {

struct Hint
{
    enum class Kind : std::uint8_t {
        Next,        ///< `commands` lead on.
        Won,         ///< Nothing is left to do.
        Lost,        ///< The game can no longer be won.
        SwitchedOff, ///< By the author.
        Unknown,     ///< See `doubt`.
    };

    Kind kind = Kind::Unknown;
    /// The shortest way to the next lasting progress, which the last command makes. Where that is too far
    /// to find, some way to win. The first command is the hint.
    std::vector<Command> commands;
    /// In a lost game, the position in the history of the last state from which a win was found.
    std::optional<std::size_t> lastWinnable;
    std::optional<Doubt> doubt;
    /// The story does not tell what wins, so the hint heads for the candidate that is furthest from the
    /// start.
    bool isGoalAGuess = false;
};

/// Advises on the last state of \a history, which holds at least that one, oldest first. The answer depends
/// on the state alone, and following its commands to their end again and again wins. They are fair, and lead
/// to a clue before they enter its answer. Safe to call on any thread.
[[nodiscard]] Hint findHint(const HitMap &hits, const StateSequence &history, const Budget &budget = {});

} // namespace latchkey

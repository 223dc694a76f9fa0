#pragma once

#include "model/story.h"
#include "play/state.h"

#include <span>

namespace latchkey {

/// What counts as winning. It is tested after each command.
struct Goal
{
    enum class Kind : std::uint8_t {
        Ending,    ///< Only `endings` win, and all others are losses.
        Locations, ///< The player is in one of `locations`.
        Condition, ///< `condition` holds.
    };

    Kind kind = Kind::Ending;
    std::vector<LocationId> locations; ///< Ascending.
    Expression condition;
    std::vector<EndingId> endings; ///< Ascending. These win, whatever the kind.

    /// A game that ends in a loss meets no goal, wherever it ends.
    [[nodiscard]] bool isMet(const Story &story, const State &state) const;
    /// Whether the game has ended in a loss. A loss does not count as a dead end.
    [[nodiscard]] bool isLoss(const Story &story, const State &state) const;
    [[nodiscard]] bool isWonBy(EndingId ending) const;
    [[nodiscard]] bool isLostBy(const Story &story, EndingId ending) const;
};

/// What the story may mean by winning: one goal if that is clear, several if it is ambiguous, or none.
///
/// It is clear if the config names a goal, if marks on the endings tell which of them win, if there is only
/// one ending, or if there is no ending and one location without a way out. Unmarked endings with the same
/// last words count as one.
[[nodiscard]] std::vector<Goal> candidateGoals(const Story &story);

/// A goal that is met when any of \a candidates is.
[[nodiscard]] Goal anyOf(std::span<const Goal> candidates);

} // namespace latchkey

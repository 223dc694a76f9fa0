#pragma once

#include "model/story.h"
#include "play/state.h"

namespace latchkey {

/// What counts as winning. It is tested after each command.
struct Goal
{
    enum class Kind : std::uint8_t {
        Ending,    ///< An `endGame` has run.
        Locations, ///< The player is in one of `locations`.
        Condition, ///< `condition` holds.
    };

    Kind kind = Kind::Ending;
    std::vector<LocationId> locations; ///< Ascending.
    Expression condition;

    [[nodiscard]] bool isMet(const Story &story, const State &state) const;
};

/// The ending. In a story without one, the locations after the start that have no way out, if there are any.
[[nodiscard]] std::optional<Goal> defaultGoal(const Story &story);

} // namespace latchkey

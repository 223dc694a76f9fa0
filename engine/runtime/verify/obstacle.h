#pragma once

#include "verify/hits/hitmap.h"

namespace latchkey {

/// Something that a win needs and that can no longer be had.
struct Obstacle
{
    enum class Kind : std::uint8_t {
        Item,      ///< `thing` cannot be carried.
        Flag,      ///< `flag` of `thing` cannot become `value`.
        Location,  ///< `location` cannot be entered.
        Floor,     ///< The hero cannot get to `thing`.
        Holder,    ///< `holder` has `thing`, but the hero `neededBy` needs it.
        Condition, ///< The condition at `place` cannot hold.
        Unhit,     ///< The pointer cannot hit the specimen `thing`, or the bare ground; see `hit`.
        Clue,      ///< The clue at `place` is false when it is needed.
        Ended,     ///< The ending at `place` has run.
        NoEnding,  ///< No command leads to the ending.
    };

    Kind kind = Kind::NoEnding;
    ThingId thing;
    Flag flag = Flag::Active;
    bool value = true;
    LocationId location;
    std::vector<VariableId> variables; ///< Those that the condition reads.
    Hit hit;
    bool wasHeld = false; ///< It held just before the fatal command.
    ThingId neededBy;     ///< The thing whose event asks for it, if that is known.
    ThingId holder;
    Place place; ///< Where it is asked for; the line is 0 if that is not known.
};

} // namespace latchkey

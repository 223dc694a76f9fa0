#pragma once

#include "model/edition.h"
#include "model/message.h"
#include "play/state.h"

namespace latchkey {

struct Restored
{
    State state;
    std::vector<Message> notes; ///< A sentence for each part of the game that the story no longer has.
};

/// Moves a game to an edited version of its story. If its location is gone, it goes on at the start.
[[nodiscard]] Restored carryOver(const Story &from, const State &state, const Edition &to);

namespace save {

struct PortableGame;
class ThingKeys;

/// What is known of the version of the story that a game was played in.
struct EarlierStory
{
    const Outline *outline = nullptr;  ///< Saves of format 1 have none.
    const ThingKeys *things = nullptr; ///< Needed if the game lists only the things that have changed.
};

/// Makes a State of \a edition from \a game. It matches by id, and by the outline where there is no id.
[[nodiscard]] Restored attach(const PortableGame &game, const Edition &edition, EarlierStory earlier);

} // namespace save

} // namespace latchkey

#pragma once

#include "game/game.h"

namespace latchkey::player {

/// A game as it is on screen, which lags behind the game itself while a step is being presented.
struct Moment
{
    StoryPtr story;
    std::shared_ptr<const State> state;

    [[nodiscard]] static Moment of(const Game &game)
    {
        return {game.loaded(), std::make_shared<const State>(game.state())};
    }

    explicit operator bool() const { return story != nullptr; }
    [[nodiscard]] World world() const { return {story->story, *state}; }
    /// Whether \a thing, which may be none or stem from another moment, is in reach in this one.
    [[nodiscard]] bool reaches(ThingId thing) const
    {
        return state && state->flags.contains(thing) && world().isInReach(thing);
    }
    [[nodiscard]] bool carries(ThingId thing) const
    {
        return reaches(thing) && world().has(thing, Flag::Carried);
    }
    [[nodiscard]] QString name(ThingId thing) const { return QString::fromStdString(world().name(thing)); }
};

} // namespace latchkey::player

#pragma once

#include "model/edition.h"
#include "model/message.h"
#include "verify/hint.h"

namespace latchkey {

class Game;

/// A Hint in a player's words.
struct Advice
{
    Hint::Kind kind = Hint::Kind::Unknown;
    /// For Next, three sentences that each give more away: where to go, what to look at, what to do.
    /// Otherwise one, which says why there is no hint.
    std::vector<Message> steps;

    std::optional<Command> command; ///< The very next one.
    Message warning;                ///< Set if it ends the game, in a story that does not tell what wins.
    LocationId location;            ///< Where the first step sends the player.
    ThingId thing;                  ///< What the second step points at, if anything.

    /// For Lost: how many undos lead back to a game that can be won; 0 if none does.
    std::size_t undoSteps = 0;
};

/// Gives hints. It remembers the solution that it last found, and answers at once while the player keeps to
/// it.
class Adviser
{
public:
    /// May take as long as \a budget allows, so a window calls it on another thread, with a copy of its game.
    /// It keeps \a pictures until it is given a game of another edition.
    [[nodiscard]] Advice advise(const Game &game, const PicturesPtr &pictures, const Budget &budget = {});

private:
    [[nodiscard]] std::vector<Command> restOfWay(const Game &game) const;

    EditionPtr m_edition;
    std::optional<HitMap> m_hits;
    std::optional<Hinter> m_hinter;
    State m_start;
    Hint m_hint;
};

} // namespace latchkey

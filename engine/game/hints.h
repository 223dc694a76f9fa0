#pragma once

#include "format/loadedstory.h"
#include "verify/hint.h"

#include <QStringList>

namespace latchkey {

class Game;

/// A Hint in a player's words.
struct Advice
{
    Hint::Kind kind = Hint::Kind::Unknown;
    /// For Next, three sentences that each give more away: where to go, what to look at, what to do.
    /// Otherwise one, which says why there is no hint.
    QStringList steps;

    std::optional<Command> command; ///< The very next one.
    QString line;                   ///< The same, as it is typed.
    QString warning;                ///< Set if it ends the game, in a story that does not tell what wins.
    LocationId location;            ///< Where the first step sends the player.
    ThingId thing;                  ///< What the second step points at, if anything.
    /// For Lost: how many undos lead back to a game that can be won; 0 if none does.
    std::size_t undoSteps = 0;
};

/// Gives hints. While the player keeps to the way that it last found, so does it, and answers at once.
class Adviser
{
public:
    /// May take as long as \a budget allows, so a window calls it on another thread, with a copy of its game.
    [[nodiscard]] Advice advise(const Game &game, const Budget &budget = {});

private:
    [[nodiscard]] std::vector<Command> restOfWay(const Game &game) const;

    StoryPtr m_story;
    std::optional<HitMap> m_hits;
    State m_start;
    Hint m_hint;
};

} // namespace latchkey

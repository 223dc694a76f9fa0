#pragma once

#include "verify/evidence.h"

namespace latchkey::proving {

/// What came of playing an Evidence as a player would.
struct Replay
{
    bool isRefused = false;
    std::size_t fairCommands = 0; ///< Before the first foul.
    State end;
};

/// Plays \a evidence from the game's beginning, up to the first command that is refused. Unlike a search, it
/// has slots for `saveGame` and `loadGame`. If \a states is given, it receives the opening and the state
/// after each command.
[[nodiscard]] Replay replay(const Rules &rules, const Evidence &evidence,
                            std::vector<State> *states = nullptr);

/// Whether \a story has a `loadGame`. A path that a search has found may then lead elsewhere in a replay.
[[nodiscard]] bool loadsGames(const Story &story);

} // namespace latchkey::proving

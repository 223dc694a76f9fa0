#pragma once

#include "model/story.h"
#include "play/command.h"
#include "play/state.h"

namespace latchkey::test {

/// A game as a story and what was done in it: commands, and the states that an undo, a load or a restart led
/// to.
struct Replay
{
    std::string story; ///< Compiled.
    std::vector<std::variant<Command, State>> moves;

    LATCHKEY_FIELDS(story, moves)
};

/// Takes a sealed Replay. Gives the save after its moves, and what the monkey test makes of its story. On
/// every platform, that must be the same text.
[[nodiscard]] std::string outcomeOfReplay(std::string_view sealed);

} // namespace latchkey::test

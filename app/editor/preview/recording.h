#pragma once

#include "format/loadedstory.h"
#include "play/command.h"
#include "play/state.h"

#include <span>

namespace latchkey::editor {

/// One command of a recording.
struct RecordedTurn
{
    StoryPtr story; ///< The version that it was played in.
    State before;
    Command command;
    State after;
    QStringList lines;
    bool isMereWalk = false;
};

/// To the nearest whole pixel.
[[nodiscard]] command::Walk rounded(const command::Walk &walk);

/// The lines of a scenario for \a turns. Walks that set nothing off are left out, if the next command leads
/// to the same state without them.
[[nodiscard]] QStringList scenarioOf(std::span<const RecordedTurn> turns);

} // namespace latchkey::editor

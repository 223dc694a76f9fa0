#pragma once

#include "editor/project/clip.h"
#include "editor/project/project.h"

namespace latchkey::editor {

// Each of these is one undo step, selects the copies, and tells whether it was made. The events,
// variables and files that the copies need come along.

enum class Identity : std::uint8_t {
    New,  ///< A copy: its id must be unique in the story.
    Kept, ///< A moved element: it keeps its id unless a sibling has it.
};

/// Puts each element behind the selection if it may stand there, else into it, else further out.
bool paste(Project &project, Clip clip);
bool pasteAt(Project &project, Clip clip, const Position &position, Identity identity = Identity::New);
/// Puts a copy of the selection behind it.
bool duplicate(Project &project);

} // namespace latchkey::editor

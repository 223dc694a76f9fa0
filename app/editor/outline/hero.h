#pragma once

#include "editor/project/project.h"

namespace latchkey::editor {

/// Names \a character as the hero in the story's config. One without a location gets the one being edited. It
/// is one undo step, and tells whether it was made.
bool setHero(Project &project, const Address &character);

} // namespace latchkey::editor

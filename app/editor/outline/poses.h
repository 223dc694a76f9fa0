#pragma once

#include "editor/project/project.h"

namespace latchkey::editor {

/// Gives \a owner a pose for each name among the pictures at \a paths, in place of any that has that id.
/// Pictures whose names differ only in a number at the end are the frames of one pose. It is one undo step,
/// and tells whether it was made.
bool addPosesFrom(Project &project, const Address &owner, const QStringList &paths);

} // namespace latchkey::editor

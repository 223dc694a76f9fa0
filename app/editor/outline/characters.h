#pragma once

#include "editor/project/project.h"

// Each of these is one step of the history, and tells whether it was made.
namespace latchkey::editor {

/// Names \a character as the hero in the story's config. One without a location gets the one being edited.
bool setHero(Project &project, const Address &character);

/// Gives \a owner a pose for each name among the pictures at \a paths, in place of any that has that id.
/// Pictures whose names differ only in a number at the end are the frames of one pose.
bool addPosesFrom(Project &project, const Address &owner, const QStringList &paths);

} // namespace latchkey::editor

#pragma once

#include "format/storyfile.h"

#include <optional>

class QWidget;

namespace latchkey::editor {

/// As StoryFile::open(), but fails for a pack.
[[nodiscard]] Result<StoryFile> openForEditing(const QString &path);

/// These ask until they have a story to edit, or the author cancels.
[[nodiscard]] std::optional<StoryFile> askForNewStory(QWidget *window);
[[nodiscard]] std::optional<StoryFile> askForExistingStory(QWidget *window);
[[nodiscard]] std::optional<StoryFile> askForAnyStory();

} // namespace latchkey::editor

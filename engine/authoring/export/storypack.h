#pragma once

#include "format/loadedstory.h"

namespace latchkey {

/// Writes one file that holds the story's files at \a paths.
[[nodiscard]] Result<void> packStory(const StoryFile &file, QStringList paths, const QString &outPath);

/// Whether the two are versions of one story: by their ids, else by their titles, else by their locations.
[[nodiscard]] bool isSameStory(const LoadedStory &one, const LoadedStory &other);

} // namespace latchkey

#pragma once

#include "format/loadedstory.h"

#include <QDir>

namespace latchkey::player {

/// The folder that holds the saves of \a story and of no other. It need not exist yet.
///
/// A story that has no folder takes over that of its earlier self, from before it was moved, retitled or
/// given an id. If the earlier version is still in its place, it keeps its saves, and this one gets a copy.
[[nodiscard]] QDir locateSaves(const LoadedStory &story);

/// A file name that a person can recognise by \a shown, and that no other \a identity gets.
[[nodiscard]] QString fileNameFor(const QString &shown, const QString &identity);

/// The file in \a folder for the story's Memory. It is none of the saves.
[[nodiscard]] QString memoryPathIn(const QDir &folder);

/// The newest first.
[[nodiscard]] QFileInfoList savesIn(const QDir &folder);

} // namespace latchkey::player

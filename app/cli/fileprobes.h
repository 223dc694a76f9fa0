#pragma once

#include <QStringList>

// Questions about a file on disk, by which a command decides whether it may overwrite it.

namespace latchkey::cli {

/// The first 64 KB of a file, which are enough to tell its kind. Empty if it cannot be read.
[[nodiscard]] QByteArray headOf(const QString &path);
/// The name of the root element, if the file is XML.
[[nodiscard]] QString rootElementOf(const QString &path);
/// Whether both paths lead to one file that exists.
[[nodiscard]] bool isSameFile(const QString &one, const QString &other);

/// The files that may be stories' main files, in the folder of \a path and in those above it.
[[nodiscard]] QStringList storiesAround(const QString &path);
/// Whether one of those stories shows or plays the file.
[[nodiscard]] bool isUsedByAStory(const QString &path);

} // namespace latchkey::cli

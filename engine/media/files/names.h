#pragma once

#include "media/files/result.h"

#include <QStringList>

namespace latchkey {

/// \a name with forward slashes and without `.` and `..`; empty for the story's own folder.
/// Fails if it is absolute or leads out of the story.
[[nodiscard]] Result<QString> cleanName(const QString &name);

/// What all spellings of a name have in common, whatever their letter case and Unicode form.
[[nodiscard]] QString foldedName(const QString &name);

/// Which of several \a spellings of one name is meant by \a wanted: the exact one, else one that differs
/// only in its Unicode form, else the first in order. There must be at least one.
[[nodiscard]] QString closestSpelling(const QStringList &spellings, const QString &wanted);

/// Whether \a path, or a folder above it, starts with a dot.
[[nodiscard]] bool isHidden(const QString &path);

[[nodiscard]] QString missingFileMessage(const QString &name);
[[nodiscard]] QString outsideStoryMessage(const QString &name);
[[nodiscard]] QString fileTooLargeMessage(const QString &name);
[[nodiscard]] QString unreadableFileMessage(const QString &name, const QString &cause);

} // namespace latchkey

#pragma once

#include "media/files/result.h"

#include <QByteArray>

namespace latchkey {

// These are for paths that the user gave. A name that a story gave goes through Files.

/// The content of a file or a pipe, up to the file size limit. A failure quotes \a path.
[[nodiscard]] Result<QByteArray> readFile(const QString &path);

/// The same, but a failure quotes \a shownName.
[[nodiscard]] Result<QByteArray> readFile(const QString &path, const QString &shownName);

/// Replaces the file once \a content is wholly on disk, so a failure leaves what was there.
[[nodiscard]] Result<void> writeFile(const QString &path, const QByteArray &content);

/// Makes the folder at \a path, and those above it, unless they exist.
[[nodiscard]] Result<void> makeFolder(const QString &path);

/// What a writer does about files that are in its way.
enum class Overwrite : std::uint8_t { Refuse, Force };

} // namespace latchkey

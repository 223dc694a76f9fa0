#pragma once

#include "media/files/result.h"

#include <QByteArray>
#include <QIODevice>
#include <QStringList>

#include <memory>

namespace latchkey {

/// The files of one story. Every look-up goes through here, and none leaves the story.
///
/// A *name* is a file as an author wrote it, in any letter case and with either kind of slash.
/// A *path* is its true spelling, relative to the story, with forward slashes.
/// All calls are safe from any thread.
class Files
{
public:
    Files() = default;
    virtual ~Files() = default;
    Q_DISABLE_COPY_MOVE(Files)

    /// The path of the file that \a name means. A failure quotes the name.
    [[nodiscard]] virtual Result<QString> find(const QString &name) const = 0;

    /// The content of the file that \a name means. A failure quotes the name.
    [[nodiscard]] virtual Result<QByteArray> read(const QString &name) const = 0;

    /// Like read(), for a file that may be too large to hold in memory. The device can seek, and may outlive
    /// this object.
    [[nodiscard]] virtual Result<std::unique_ptr<QIODevice>> stream(const QString &name) const;

    /// The sorted paths of all files below the folder that \a name means; an empty name means the whole
    /// story. Hidden files and folders, whose names start with a dot, are left out.
    [[nodiscard]] virtual QStringList list(const QString &name = {}) const = 0;

    /// How a message shows \a path, so that the user can find the file.
    [[nodiscard]] virtual QString displayPath(const QString &path) const = 0;
};

} // namespace latchkey

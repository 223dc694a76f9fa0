#pragma once

#include "media/files/files.h"

namespace latchkey {

/// The path of the file that \a name means, or else those of all files below that folder. Fails if there is
/// none.
[[nodiscard]] inline Result<QStringList> findFileOrFolder(const Files &files, const QString &name)
{
    const Result<QString> file = files.find(name);
    const QStringList paths = file ? QStringList(*file) : files.list(name);
    return paths.isEmpty() ? Result<QStringList>(failure(file.error())) : paths;
}

} // namespace latchkey

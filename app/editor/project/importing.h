#pragma once

#include "format/tree/vocabulary.h"
#include "media/files/result.h"

#include <QDir>

class QWidget;

namespace latchkey::editor {

/// The name of the file at \a path within the story in \a folder. A file from outside is copied into the
/// story first, under a name that is free.
[[nodiscard]] Result<QString> importAsset(const QDir &folder, const QString &path, ValueKind kind);

/// The same for Aseprite's data, with its picture beside it.
[[nodiscard]] Result<QString> importSheet(const QDir &folder, const QString &path);

/// Asks for a Picture or a Sound. Empty if the author chooses none.
[[nodiscard]] QString browseForAsset(QWidget *parent, const QDir &folder, ValueKind kind);
/// The same for any number of pictures.
[[nodiscard]] QStringList browseForPictures(QWidget *parent, const QDir &folder, const QString &title);

} // namespace latchkey::editor

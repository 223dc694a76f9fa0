#pragma once

#include "media/files/files.h"

namespace latchkey {

/// Whether a story's `font` names a file, rather than a family of the player's system.
[[nodiscard]] bool isFontFile(QStringView name);

/// Fails unless the file begins as a font that both players can use. Needs no QGuiApplication.
[[nodiscard]] Result<QByteArray> readFontFile(const Files &files, const QString &name);

} // namespace latchkey

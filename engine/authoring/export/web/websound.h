#pragma once

#include "media/files/files.h"

namespace latchkey::webexport {

/// A sound as MP3, the one compressed format that every browser decodes.
struct WebSound
{
    QByteArray mp3;
    double seconds = 0;
};

/// Any thread may call it.
[[nodiscard]] Result<WebSound> convertSound(const Files &files, const QString &path);

} // namespace latchkey::webexport

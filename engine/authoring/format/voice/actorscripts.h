#pragma once

#include "format/voice/voiceover.h"

#include <QMap>

namespace latchkey {

/// Each speaker's lines as plain text to record from, by the name of its file. The script of a translation
/// also has the words of \a original.
[[nodiscard]] QMap<QString, QByteArray> actorScripts(const QString &title, const Voiceover &voiceover,
                                                     const Voiceover *original);

/// Whether \a content is such a script, and nobody has written into it.
[[nodiscard]] bool isUntouchedScript(const QByteArray &content);

} // namespace latchkey

#pragma once

#include "media/refusal.h"
#include "media/sound.h"

namespace latchkey::media {

/// Decodes a WAV or an Ogg. Throws Refusal.
[[nodiscard]] Sound decodeSoundFile(const QByteArray &content, Reading reading);

} // namespace latchkey::media

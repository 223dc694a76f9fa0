#pragma once

#include "media/refusal.h"
#include "media/sound.h"

namespace latchkey::media {

/// Decodes MP3 frames, with or without the tags of a file around them. Throws Refusal.
[[nodiscard]] Sound decodeMp3(QByteArrayView data, Reading reading);

} // namespace latchkey::media

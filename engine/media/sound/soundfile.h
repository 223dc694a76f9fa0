#pragma once

#include "media/sound/soundstream.h"

#include <QIODevice>

namespace latchkey::media {

/// A WAV, a FLAC or an Ogg, which may be a chain of several. Throws Refusal.
[[nodiscard]] std::unique_ptr<SoundStream> openSoundFile(std::unique_ptr<QIODevice> file);

} // namespace latchkey::media

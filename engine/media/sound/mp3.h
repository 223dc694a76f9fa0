#pragma once

#include "media/sound/soundstream.h"

#include <QIODevice>

namespace latchkey::media {

/// Whether \a file, which has no signature, is an MP3 with padding in front. Moves its position.
[[nodiscard]] bool isPaddedMp3(QIODevice &file);

/// MP3 frames, with or without the tags of a file around them. The sound starts after \a skipped samples in
/// each channel, and has at most \a length of them. Throws Refusal.
[[nodiscard]] std::unique_ptr<SoundStream> openMp3(std::unique_ptr<QIODevice> file, qint64 skipped = 0,
                                                   std::optional<qint64> length = {});

} // namespace latchkey::media

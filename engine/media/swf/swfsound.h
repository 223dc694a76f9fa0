#pragma once

#include "media/refusal.h"
#include "media/sound/soundstream.h"

namespace latchkey::media::swf {

/// The first event sound that is started, else the longest stream, else the first sound that is defined.
/// Throws Refusal.
[[nodiscard]] std::unique_ptr<SoundStream> openSound(const QByteArray &content, Reading reading);

} // namespace latchkey::media::swf

#pragma once

#include "media/refusal.h"
#include "media/sound.h"

namespace latchkey::media::swf {

/// The first event sound that is started, else the longest stream, else the first sound that is defined.
/// Throws Refusal.
[[nodiscard]] Sound readSound(const QByteArray &content, Reading reading);

/// Whether the file has a sound and defines nothing to see.
[[nodiscard]] bool isOnlySound(const QByteArray &content);

} // namespace latchkey::media::swf

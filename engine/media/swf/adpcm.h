#pragma once

#include "media/sound/sound.h"

namespace latchkey::media::swf {

/// Decodes one block of SWF's ADPCM onto the end of \a sound. Throws Refusal.
void appendAdpcm(Sound &sound, QByteArrayView block);

} // namespace latchkey::media::swf

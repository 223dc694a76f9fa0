#pragma once

#include "media/swf/tags.h"

#include <QImage>

namespace latchkey::media::swf {

struct Library;

/// Reads any of the DefineBits tags, after the id. The image is premultiplied or opaque, and null in a probe.
[[nodiscard]] QImage readBitmap(Tag tag, Reader &reader, Library &library);

} // namespace latchkey::media::swf

#pragma once

#include "media/raster/animation.h"

namespace latchkey::media {

/// None if the PNG in \a content, which must outlive the result, is a still one.
[[nodiscard]] std::optional<Animation> openApng(QByteArrayView content, QSize size);

} // namespace latchkey::media

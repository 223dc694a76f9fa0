#pragma once

#include "media/raster/animation.h"

namespace latchkey::media {

/// None if the WebP in \a content, which must outlive the result, is a still one. Qt's own reader puts frames
/// that cover only a part of the canvas together wrong.
[[nodiscard]] std::optional<Animation> openAnimatedWebP(QByteArrayView content);

} // namespace latchkey::media

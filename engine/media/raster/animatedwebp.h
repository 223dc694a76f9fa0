#pragma once

#include "media/raster/animation.h"

namespace latchkey::media {

/// None if the WebP in \a content, which must outlive the result, is a still one. Qt's own reader is not
/// used, because it wrongly composites frames that cover only a part of the canvas.
[[nodiscard]] std::optional<Animation> openAnimatedWebP(QByteArrayView content);

} // namespace latchkey::media

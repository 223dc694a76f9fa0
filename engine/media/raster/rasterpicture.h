#pragma once

#include "media/picture.h"
#include "media/refusal.h"

namespace latchkey::media {

[[nodiscard]] std::shared_ptr<const Picture> rasterPictureOf(const QImage &image);

/// A PNG, JPEG, GIF or WebP. Throws Refusal.
[[nodiscard]] std::shared_ptr<const Picture> readRasterPicture(const QByteArray &content, Reading reading);

} // namespace latchkey::media

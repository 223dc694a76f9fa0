#pragma once

#include "media/picture.h"
#include "media/refusal.h"

namespace latchkey::media {

/// A PNG, JPEG, GIF or WebP. Throws Refusal.
[[nodiscard]] std::shared_ptr<const Picture> readRasterPicture(const QByteArray &content, Reading reading);

} // namespace latchkey::media

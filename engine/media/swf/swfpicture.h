#pragma once

#include "media/picture.h"
#include "media/refusal.h"

namespace latchkey::media::swf {

/// Throws Refusal.
[[nodiscard]] std::shared_ptr<const Picture> readPicture(const QByteArray &content, Reading reading);

} // namespace latchkey::media::swf

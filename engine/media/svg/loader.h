#pragma once

#include "media/picture.h"
#include "media/refusal.h"

namespace latchkey::media::svg {

/// The SVG that lies at \a path among \a files, which are all that it can refer to. Throws Refusal.
[[nodiscard]] std::shared_ptr<const Picture> readPicture(const QByteArray &content, const Files &files,
                                                         const QString &path, Reading reading);

} // namespace latchkey::media::svg

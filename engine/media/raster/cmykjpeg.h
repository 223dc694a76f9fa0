#pragma once

#include <QImage>

namespace latchkey::media {

/// A CMYK JPEG, turned into sRGB by its colour profile, which Qt ignores. Null for any other JPEG.
[[nodiscard]] QImage readProfiledCmyk(QByteArrayView content);

} // namespace latchkey::media

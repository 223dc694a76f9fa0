#pragma once

#include <QImage>

#include <algorithm>
#include <span>

namespace latchkey::media::swf {

/// All rows of a 32-bit image, one after another.
[[nodiscard]] inline std::span<QRgb> pixelsOf(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), size_t(image.width()) * image.height()};
}

/// The nearest value that a channel can have.
[[nodiscard]] inline int toLevel(float value)
{
    return value > 0 ? int(std::min(value + 0.5F, 255.0F)) : 0;
}

} // namespace latchkey::media::swf

#pragma once

#include <QImage>

#include <algorithm>
#include <span>

class QPainter;

namespace latchkey::media {

/// All rows of a 32-bit image, one after another.
[[nodiscard]] inline std::span<QRgb> pixelsOf(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), size_t(image.width()) * image.height()};
}

/// Tight around the pixels that are not clear, in \a rowCount rows of a premultiplied image.
[[nodiscard]] QRect inkedRect(const QImage &image, int firstRow, int rowCount);

struct DeviceArea
{
    QRectF whole;
    QRectF visible; ///< Within the painter's clip.
};

/// Makes the coordinates of \a painter the pixels of its device.
DeviceArea useDevicePixels(QPainter &painter);

/// The nearest value that a channel can have.
[[nodiscard]] inline int toLevel(float value)
{
    return value > 0 ? int(std::min(value + 0.5F, 255.0F)) : 0;
}

} // namespace latchkey::media

#include "media/pixels.h"

#include <QPainter>

namespace latchkey::media {

QRect inkedRect(const QImage &image, int firstRow, int rowCount)
{
    const auto inked = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    QRect rect;
    for (int y = firstRow; y < std::min(firstRow + rowCount, image.height()); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width());
        const auto first = std::find_if(row.begin(), row.end(), inked);
        if (first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), inked).base();
            rect |= QRect(int(first - row.begin()), y, int(end - first), 1);
        }
    }
    return rect;
}

DeviceArea useDevicePixels(QPainter &painter)
{
    painter.setViewTransformEnabled(false);
    painter.setWorldTransform({});
    // What is left is the screen's density, and a widget's place in its window.
    const QTransform builtIn = painter.deviceTransform();
    painter.setWorldTransform(builtIn.inverted());

    const QPaintDevice &device = *painter.device();
    QRectF whole(0, 0, device.width(), device.height());
    if (device.devType() != QInternal::Image && device.devType() != QInternal::Pixmap)
        whole = builtIn.mapRect(whole);
    return {whole, painter.hasClipping() ? whole & painter.clipBoundingRect() : whole};
}

} // namespace latchkey::media

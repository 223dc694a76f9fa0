#include "media/picture.h"

#include "media/medialimits.h"
#include "media/pixels.h"

#include <QPainter>

#include <algorithm>

namespace latchkey {

Picture::Picture(PictureInfo info)
    : m_info(std::move(info))
{}

QRectF Picture::drawnBounds(int frame) const
{
    // A large area is searched coarsely first, and then what was found in it more finely.
    constexpr qreal searchSide = 1024;
    QRect area = bounds().toAlignedRect();
    for (int pass = 0; pass < 2 && !area.isEmpty(); ++pass) {
        const qreal scale = std::min(1.0, searchSide / std::max(area.width(), area.height()));
        const QTransform toSearch = QTransform::fromScale(scale, scale).translate(-area.x(), -area.y());
        QImage image(toSearch.mapRect(QRectF(area)).toAlignedRect().size(),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(toSearch);
        paint(painter, frame);
        painter.end();

        const QRect inked = media::inkedRect(image, 0, image.height());
        if (inked.isEmpty() || scale == 1)
            return inked.translated(area.topLeft());
        area &= toSearch.inverted().mapRect(QRectF(inked.adjusted(-1, -1, 1, 1))).toAlignedRect();
    }
    return area;
}

QRectF Picture::changedBounds(int from, int to) const
{
    return from == to || isStill() ? QRectF() : bounds();
}

QImage Picture::toImage(int frame) const
{
    QImage image(media::withinSizeLimit(stageSize()), QImage::Format_ARGB32_Premultiplied);
    image.fill(backgroundColor().value_or(Qt::transparent));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setWindow(QRect(QPoint(), stageSize()));
    paint(painter, frame);
    painter.end();
    return image;
}

std::chrono::milliseconds Picture::frameDuration(int /*frame*/) const
{
    return std::chrono::seconds(1);
}

} // namespace latchkey

#include "media/svg/svgpicture.h"

#include "media/pixels.h"

#include <QPainter>

#include <cmath>

namespace latchkey::media::svg {

SvgPicture::SvgPicture(PictureInfo info, std::optional<Renderer> renderer, double finestScale)
    : Picture(std::move(info))
    , m_renderer(std::move(renderer))
    , m_finestScale(finestScale)
{}

void SvgPicture::paint(QPainter &painter, int /*frame*/) const
{
    const QTransform toDevice = painter.deviceTransform();
    if (!m_renderer || !toDevice.isInvertible())
        return;
    const QSize pixels = pixelsFor(toDevice);
    QTransform fromPixels =
        QTransform::fromScale(bounds().width() / pixels.width(), bounds().height() / pixels.height())
        * toDevice;
    // Where the page is drawn at the device's own resolution, it is put on whole pixels and so stays sharp.
    const bool isExact = !toDevice.isRotating() && toDevice.mapRect(bounds()).size().toSize() == pixels;
    if (isExact) {
        fromPixels = {std::copysign(1, toDevice.m11()),
                      0,
                      0,
                      std::copysign(1, toDevice.m22()),
                      std::round(toDevice.dx()),
                      std::round(toDevice.dy())};
    }

    painter.save();
    const QRectF visible = fromPixels.inverted().mapRect(useDevicePixels(painter).visible);
    const QRect part = (visible.adjusted(-1, -1, 1, 1) & QRectF(QPointF(), pixels)).toAlignedRect();
    if (!part.isEmpty()) {
        const Drawing drawing = drawingOf(pixels, part);
        painter.setTransform(fromPixels, true);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isExact);
        painter.drawImage(drawing.part.topLeft(), drawing.image);
    }
    painter.restore();
}

QSize SvgPicture::pixelsFor(const QTransform &toDevice) const
{
    // Turning an image blurs it, unless it is finer than the device.
    const QSizeF scale =
        QSizeF(std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22()))
        * (toDevice.isRotating() ? 2 : 1);
    const QSizeF allowed = scale.boundedTo({m_finestScale, m_finestScale});
    return QSizeF(bounds().width() * allowed.width(), bounds().height() * allowed.height())
        .toSize()
        .expandedTo({1, 1});
}

// A small part costs librsvg nearly as much as the page, and whoever asks for one, as a hit test does, soon
// asks for another nearby. So its surroundings are drawn too, and kept.
SvgPicture::Drawing SvgPicture::drawingOf(QSize pixels, const QRect &part) const
{
    constexpr int reach = 512;
    constexpr int mostKept = 2;
    const QMutexLocker lock(&m_mutex);
    for (const Drawing &kept : std::as_const(m_kept)) {
        if (kept.pixels == pixels && kept.part.contains(part))
            return kept;
    }
    if (2.0 * part.width() * part.height() > double(pixels.width()) * pixels.height())
        return {pixels, part, m_renderer->draw(pixels, part)};

    const QRect around = part.adjusted(-reach, -reach, reach, reach) & QRect(QPoint(), pixels);
    m_kept.prepend({pixels, around, m_renderer->draw(pixels, around)});
    m_kept.resize(std::min<qsizetype>(m_kept.size(), mostKept));
    return m_kept.first();
}

} // namespace latchkey::media::svg

#include "player/stage/raster.h"

#include <QPainter>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QTransform linearPart(const QTransform &transform)
{
    return {transform.m11(), transform.m12(), transform.m21(), transform.m22(), 0, 0};
}

} // namespace

Raster::Raster(const Figure &figure, const QTransform &toDevice, int frame)
    : m_figure(figure.unplaced())
    , m_frame(frame)
{
    const QRectF exact = linearPart(toDevice).mapRect(figure.bounds);
    const QRect pixels = figure.ground ? exact.toRect() : exact.toAlignedRect();
    m_offset = pixels.topLeft();
    m_figure.toStage = linearPart(toDevice) * QTransform::fromTranslate(-m_offset.x(), -m_offset.y());
    m_image =
        QImage(pixels.size(), figure.ground ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    draw(m_image.rect());
}

QString Raster::keyOf(const QTransform &toDevice)
{
    QString key;
    for (const double factor : {toDevice.m11(), toDevice.m12(), toDevice.m21(), toDevice.m22()})
        key += QString::number(qRound64(factor * 1e5)) + u' ';
    return key;
}

bool Raster::isFor(const QTransform &toDevice) const
{
    return !m_image.isNull() && keyOf(toDevice) == keyOf(m_figure.toStage);
}

void Raster::turnTo(int frame)
{
    const int before = std::exchange(m_frame, frame);
    if (before == frame || !m_figure.picture)
        return;
    const QRectF changed = m_figure.picture->changedBounds(before, frame);
    if (!changed.isEmpty())
        draw(m_figure.toStage.mapRect(m_figure.tiled ? m_figure.bounds : changed)
                 .toAlignedRect()
                 .adjusted(-2, -2, 2, 2));
}

void Raster::draw(const QRect &area)
{
    if (m_image.isNull())
        return;
    QPainter painter(&m_image);
    painter.setClipRect(area);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(area, m_figure.ground.value_or(Qt::transparent));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_figure.paint(painter, m_frame);
}

void Raster::paint(QPainter &painter, QPoint origin) const
{
    painter.drawImage(origin + m_offset, m_image);
}

void Raster::paintHalo(QPainter &painter, QPoint origin, const QColor &colour, int width) const
{
    if (m_image.isNull())
        return;
    QImage silhouette = m_image;
    QPainter tinter(&silhouette);
    tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tinter.fillRect(silhouette.rect(), colour);
    tinter.end();
    for (const QPoint way : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)})
        painter.drawImage(origin + m_offset + way * width, silhouette);
}

} // namespace latchkey::player

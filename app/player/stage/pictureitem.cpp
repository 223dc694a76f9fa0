#include "player/stage/pictureitem.h"

#include "media/painting/qtgeometry.h"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QPainter>

namespace latchkey::player {

PictureItem::PictureItem(Art &art, QGraphicsItem *parent)
    : QGraphicsItem(parent)
    , m_art(art)
{
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout([this] { followFrame(); });
}

void PictureItem::setSprite(const Sprite &sprite)
{
    if (sprite == m_sprite)
        return;
    if (sprite.picture != m_sprite.picture || sprite.bounds != m_sprite.bounds
        || sprite.kind != m_sprite.kind) {
        prepareGeometryChange();
        m_raster = {};
        m_frame = sprite.frame;
    }
    m_sprite = sprite;
    m_figure = Figure::of(sprite, *m_art.pictures());
    setTransform(m_figure.toStage);
    setOpacity(m_figure.opacity);
    if (!m_rest.isActive())
        followFrame();
}

void PictureItem::setHalo(const QColor &colour)
{
    constexpr int room = 6;
    if (std::exchange(m_halo, colour) != colour)
        scene()->update(sceneBoundingRect().adjusted(-room, -room, room, room));
}

void PictureItem::followFrame()
{
    const int before = std::exchange(m_frame, m_sprite.frame);
    if (before == m_frame || !m_figure.picture)
        return;
    if (const QRectF changed = m_figure.picture->changedBounds(before, m_frame); !changed.isEmpty())
        update(m_figure.tiled ? m_figure.bounds : changed);
}

// A picture that is slow to draw rests as long as that took, or it would leave no time for input.
void PictureItem::turnRaster()
{
    QElapsedTimer drawing;
    drawing.start();
    m_raster.turnTo(m_frame);
    if (const std::chrono::milliseconds taken(drawing.elapsed()); taken.count() > 0)
        m_rest.start(taken);
}

void PictureItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const double ratio = painter->device()->devicePixelRatio();
    const QTransform toDevice = painter->worldTransform() * QTransform::fromScale(ratio, ratio);
    const QTransform toRaster = Art::rasterTransform(m_sprite, toDevice);
    if (!m_art.canAfford(m_figure, toRaster)) {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_figure.unplaced().paint(*painter, m_frame);
        return;
    }

    if (!m_raster.isFor(toRaster))
        m_raster = m_frame == 0 ? m_art.raster(m_sprite, toRaster) : Raster(m_figure, toRaster, m_frame);
    turnRaster();
    const QTransform stageToDevice = m_figure.toStage.inverted() * toDevice;
    const QPointF scroll = toQt(m_sprite.scroll) * stageToDevice.m11();
    const QPointF position = toDevice.map(QPointF()) - scroll;
    QTransform fromRaster = QTransform::fromScale(1 / ratio, 1 / ratio);
    QPoint origin = scroll.toPoint();
    if (m_sprite.resizes) {
        const double shrinking = std::sqrt(toDevice.determinant() / toRaster.determinant());
        fromRaster.translate(origin.x() + position.x(), origin.y() + position.y())
            .scale(shrinking, shrinking);
        origin = {};
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
    } else {
        // Without the nudge, rounding errors would make a position of exactly half a pixel fall either way.
        origin += (position + QPointF(1e-6, 1e-6)).toPoint();
    }
    painter->setWorldTransform(fromRaster);
    if (m_halo.isValid())
        m_raster.paintHalo(*painter, origin, m_halo, qRound(2 * ratio));
    m_raster.paint(*painter, origin);
}

} // namespace latchkey::player

#include "player/stage/pictureitem.h"

#include "game/stagesilhouettes.h"

#include <QGraphicsScene>
#include <QPainter>

namespace latchkey::player {

PictureItem::PictureItem(Art &art, QGraphicsItem *parent)
    : QGraphicsItem(parent)
    , m_art(art)
{
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout([this] { nextFrame(); });
}

void PictureItem::setSprite(const Sprite &sprite)
{
    const bool isAnother = sprite.name != m_sprite.name || sprite.figure.bounds != m_sprite.figure.bounds;
    if (isAnother) {
        prepareGeometryChange();
        m_raster = {};
        m_frame = 0;
    }
    m_sprite = sprite;
    setTransform(sprite.figure.toStage);
    setOpacity(sprite.figure.opacity);
    if (isAnother)
        scheduleFrame();
}

void PictureItem::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing)
        scheduleFrame();
}

void PictureItem::setHalo(const QColor &colour)
{
    constexpr int room = 6;
    if (std::exchange(m_halo, colour) != colour)
        scene()->update(sceneBoundingRect().adjusted(-room, -room, room, room));
}

bool PictureItem::covers(QPointF point, double reach) const
{
    return Stage::covers(m_sprite.figure, point - pos(), m_frame, reach);
}

Mask PictureItem::pixels(const PixelBox &clip) const
{
    const Stage::Figure &figure = m_sprite.figure;
    return pixelsOf(figure, clip.intersected(pixelsAround(figure.toStage.mapRect(figure.bounds))), m_frame);
}

QRectF PictureItem::boundingRect() const
{
    return m_sprite.figure.bounds;
}

bool PictureItem::hasNextFrame() const
{
    const Picture *picture = m_sprite.figure.picture.get();
    return picture && m_frame < picture->lastFrame().value_or(std::numeric_limits<int>::max());
}

void PictureItem::scheduleFrame()
{
    m_frameTimer.stop();
    m_frameAge.start();
    if (m_playing && hasNextFrame())
        m_frameTimer.start(m_sprite.figure.picture->frameDuration(m_frame));
}

// Frames for which there was no time are left out, so that the picture keeps its pace.
void PictureItem::nextFrame()
{
    constexpr int longestLeap = 8;
    const Picture &picture = *m_sprite.figure.picture;
    const int before = m_frame;
    std::chrono::milliseconds late(m_frameAge.elapsed());
    do {
        late -= picture.frameDuration(m_frame++);
    } while (hasNextFrame() && late >= picture.frameDuration(m_frame) && m_frame - before < longestLeap);

    if (const QRectF changed = picture.changedBounds(before, m_frame); !changed.isEmpty())
        update(changed);
    scheduleFrame();
}

// A picture that is slow to draw rests as long as that took, or it would leave no time for input.
void PictureItem::turnRaster()
{
    QElapsedTimer drawing;
    drawing.start();
    m_raster.turnTo(m_frame);
    const std::chrono::milliseconds taken(drawing.elapsed());
    if (m_frameTimer.isActive() && m_frameTimer.remainingTimeAsDuration() < taken)
        m_frameTimer.start(taken);
}

void PictureItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const double ratio = painter->device()->devicePixelRatio();
    const QTransform toDevice = painter->worldTransform() * QTransform::fromScale(ratio, ratio);
    if (!Raster::isAffordable(m_sprite.figure, toDevice, m_art.screen())) {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        Stage::paintFigure(*painter, unplaced(m_sprite.figure), m_frame);
        return;
    }
    if (!m_raster.isFor(toDevice))
        m_raster =
            m_frame == 0 ? m_art.raster(m_sprite, toDevice) : Raster(m_sprite.figure, toDevice, m_frame);
    turnRaster();

    const QPoint origin = toDevice.map(QPointF()).toPoint();
    painter->setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    if (m_halo.isValid())
        m_raster.paintHalo(*painter, origin, m_halo, qRound(2 * ratio));
    m_raster.paint(*painter, origin);
}

} // namespace latchkey::player

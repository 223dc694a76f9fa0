#include "player/stage/pixelstageitem.h"

#include "media/painting/painting.h"
#include "media/painting/qtgeometry.h"

#include <QPainter>

namespace latchkey::player {

void PixelStageItem::setScene(const Scene &scene, const View::Curtain &curtain)
{
    if (std::tie(scene.size, scene.background, scene.sprites, curtain.darkness, curtain.stills)
        == std::tie(m_scene.size, m_scene.background, m_scene.sprites, m_curtain.darkness, m_curtain.stills))
        return;
    prepareGeometryChange();
    m_scene = scene;
    m_curtain = curtain;
    m_image = {};
}

QRectF PixelStageItem::boundingRect() const
{
    return {QPointF(), toQt(m_scene.size)};
}

void PixelStageItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                           QWidget * /*widget*/)
{
    if (m_image.isNull()) {
        m_image = QImage(boundingRect().size().toSize(), QImage::Format_RGB32);
        m_image.fill(Qt::black);
        QPainter onGrid(&m_image);
        onGrid.setFont(painter->font());
        paintScene(onGrid, m_scene, *m_art.pictures());
        onGrid.fillRect(m_image.rect(), QColor::fromRgbF(0, 0, 0, static_cast<float>(m_curtain.darkness)));
        for (const Sprite &still : m_curtain.stills)
            paintSprite(onGrid, still, *m_art.pictures());
    }
    setSmoothing(*painter, false);
    painter->drawImage(QPoint(), m_image);
}

} // namespace latchkey::player

#include "player/stage/labelitem.h"

#include "media/painting/painting.h"
#include "media/painting/qtgeometry.h"

namespace latchkey::player {

void LabelItem::setSprite(const Sprite &sprite, Size stageSize)
{
    if (sprite == m_sprite && stageSize == m_stageSize)
        return;
    prepareGeometryChange();
    m_sprite = sprite;
    m_stageSize = stageSize;
}

// A long text grows out of its box, upwards too. A bitmap font also overhangs it, since it breaks no word.
QRectF LabelItem::boundingRect() const
{
    const bool mayOverhang = m_sprite.toStage.b != 0 || !m_sprite.lettering.glyphs.empty();
    const Rect box = mayOverhang ? Rect::of(m_stageSize) : m_sprite.toStage.boundsOf(m_sprite.bounds);
    return {box.x, 0, box.width, m_stageSize.height};
}

void LabelItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    setSmoothing(*painter, true);
    paintLabel(*painter, m_sprite, *m_art.pictures());
}

} // namespace latchkey::player

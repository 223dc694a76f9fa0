#include "player/stage/labelitem.h"

#include "game/stage.h"

#include <QPainter>

namespace latchkey::player {

LabelItem::LabelItem(ThingId label, QGraphicsItem *parent)
    : QGraphicsItem(parent)
    , m_label(label)
{}

void LabelItem::follow(const Moment &moment, QSizeF stageSize)
{
    m_moment = moment;
    const World world = moment.world();
    const auto property = [&](PropertyId id) { return world.property(m_label, id); };
    Looks looks{.text = world.labelText(m_label),
                .box = Stage::labelBox(world, m_label, stageSize),
                .angle = property(Property::angle).toNumber(),
                .style = {property(Property::opacity), property(Property::textSize),
                          property(Property::textColour), world.layerLook(property(Property::layer)).opacity},
                .flags = moment.state->flags[m_label],
                .stageSize = stageSize};
    if (looks != m_looks) {
        prepareGeometryChange();
        m_looks = std::move(looks);
    }
}

// A long text grows out of its box, upwards too.
QRectF LabelItem::boundingRect() const
{
    if (m_looks.angle != 0)
        return {QPointF(), m_looks.stageSize};
    return {m_looks.box.left(), 0, m_looks.box.width(), m_looks.stageSize.height()};
}

void LabelItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    Stage::paintLabel(*painter, m_moment.world(), m_label, m_looks.stageSize);
}

} // namespace latchkey::player

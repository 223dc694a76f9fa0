#pragma once

#include "scene/sprite.h"

#include <QGraphicsItem>

namespace latchkey::player {

/// Text in the scene.
class LabelItem : public QGraphicsItem
{
public:
    using QGraphicsItem::QGraphicsItem;

    /// Repaints only if something differs.
    void setSprite(const Sprite &sprite, Size stageSize);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Sprite m_sprite;
    Size m_stageSize;
};

} // namespace latchkey::player

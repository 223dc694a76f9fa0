#pragma once

#include "player/stage/art.h"

#include <QGraphicsItem>

namespace latchkey::player {

/// Text in the scene.
class LabelItem : public QGraphicsItem
{
public:
    LabelItem(const Art &art, QGraphicsItem *parent)
        : QGraphicsItem(parent)
        , m_art(art)
    {}

    /// Repaints only if something differs.
    void setSprite(const Sprite &sprite, Size stageSize);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    const Art &m_art;
    Sprite m_sprite;
    Size m_stageSize;
};

} // namespace latchkey::player

#pragma once

#include "player/flow/moment.h"

#include <QGraphicsItem>

namespace latchkey::player {

/// Text in the scene.
class LabelItem : public QGraphicsItem
{
public:
    LabelItem(ThingId label, QGraphicsItem *parent);

    /// Repaints only if something differs.
    void follow(const Moment &moment, QSizeF stageSize);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    struct Looks
    {
        std::string text;
        QRectF box;
        double angle = 0;
        std::array<Value, 4> style;
        Flags flags;
        QSizeF stageSize;

        bool operator==(const Looks &) const = default;
    };

    ThingId m_label;
    Moment m_moment;
    Looks m_looks;
};

} // namespace latchkey::player

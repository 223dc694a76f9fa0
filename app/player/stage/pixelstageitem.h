#pragma once

#include "player/stage/art.h"
#include "playthrough/view.h"

#include <QGraphicsItem>

namespace latchkey::player {

/// Shows a whole scene of pixel art, with its curtain.
class PixelStageItem : public QGraphicsItem
{
public:
    PixelStageItem(const Art &art, QGraphicsItem *parent)
        : QGraphicsItem(parent)
        , m_art(art)
    {}

    /// Repaints only if something differs.
    void setScene(const Scene &scene, const View::Curtain &curtain);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    const Art &m_art;
    Scene m_scene;
    View::Curtain m_curtain;
    QImage m_image; ///< Null until it is painted.
};

} // namespace latchkey::player

#pragma once

#include "player/stage/art.h"

#include <QGraphicsItem>
#include <QTimer>

namespace latchkey::player {

/// Shows a sprite, sharp at any scale.
class PictureItem : public QGraphicsItem
{
public:
    PictureItem(Art &art, QGraphicsItem *parent);

    [[nodiscard]] const Sprite &sprite() const { return m_sprite; }
    /// Repaints only what differs.
    void setSprite(const Sprite &sprite);
    /// An invalid colour switches it off.
    void setHalo(const QColor &colour);

    [[nodiscard]] QRectF boundingRect() const override { return m_figure.bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void followFrame();
    void turnRaster();

    Art &m_art;
    Sprite m_sprite;
    Figure m_figure;
    Raster m_raster;
    int m_frame = 0; ///< During a rest it lags behind the sprite's.
    QTimer m_rest;
    QColor m_halo;
};

} // namespace latchkey::player

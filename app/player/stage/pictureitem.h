#pragma once

#include "player/stage/art.h"
#include "verify/hits/mask.h"

#include <QElapsedTimer>
#include <QGraphicsItem>
#include <QTimer>

namespace latchkey::player {

/// Shows a sprite, sharp at any scale, and plays it if its picture moves.
class PictureItem : public QGraphicsItem
{
public:
    PictureItem(Art &art, QGraphicsItem *parent);

    /// Repaints only if something differs. A picture that stays goes on playing where it was.
    void setSprite(const Sprite &sprite);
    void setPlaying(bool playing);
    /// An invalid colour switches it off.
    void setHalo(const QColor &colour);

    /// Whether it draws anything within \a reach of \a point, which is on the stage.
    [[nodiscard]] bool covers(QPointF point, double reach) const;
    /// Those of \a clip at which it is hit, once any glide has ended.
    [[nodiscard]] Mask pixels(const PixelBox &clip) const;

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    [[nodiscard]] bool hasNextFrame() const;
    void scheduleFrame();
    void nextFrame();
    void turnRaster();

    Art &m_art;
    Sprite m_sprite;
    Raster m_raster;
    int m_frame = 0;
    QTimer m_frameTimer;
    QElapsedTimer m_frameAge;
    bool m_playing = true;
    QColor m_halo;
};

} // namespace latchkey::player

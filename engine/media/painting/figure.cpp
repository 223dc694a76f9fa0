#include "media/painting/figure.h"

#include "media/painting/qtgeometry.h"

#include <QPainter>

namespace latchkey {

namespace {

constexpr QColor emptyStage(0x2b, 0x2f, 0x3a);

void paintPlaceholder(QPainter &painter, const QRectF &box)
{
    const QRectF inner = box.adjusted(1, 1, -1, -1);
    painter.setPen(QPen(QColor(0xe0, 0x8a, 0xc8), 2, Qt::DashLine));
    painter.setBrush(QColor(0x4a, 0x38, 0x52));
    painter.drawRect(inner);
    painter.setPen(QPen(QColor(0xe0, 0x8a, 0xc8, 0x80), 1.5));
    painter.drawLine(inner.topLeft(), inner.bottomRight());
    painter.drawLine(inner.topRight(), inner.bottomLeft());
}

} // namespace

Figure Figure::of(const Sprite &sprite, const StoryPictures &pictures)
{
    Figure figure{.picture = pictures.picture(sprite.picture),
                  .bounds = toQt(sprite.bounds),
                  .toStage = toQt(sprite.toStage),
                  .opacity = sprite.opacity,
                  .tiled = sprite.kind == Sprite::Kind::Tiles};
    if (sprite.kind == Sprite::Kind::Backdrop || sprite.kind == Sprite::Kind::Still) {
        figure.bare = sprite.picture.empty();
        figure.ground = figure.picture ? figure.picture->backgroundColor().value_or(emptyStage) : emptyStage;
        if (figure.bare && sprite.kind == Sprite::Kind::Still)
            figure.ground = Qt::black;
    }
    return figure;
}

Figure Figure::unplaced() const
{
    Figure figure = *this;
    figure.toStage = {};
    figure.opacity = 1;
    return figure;
}

void Figure::paint(QPainter &painter, int frame) const
{
    if (bounds.isEmpty())
        return;
    painter.save();
    painter.setTransform(toStage, true);
    painter.setOpacity(painter.opacity() * opacity);
    if (ground) {
        painter.setClipRect(bounds, Qt::IntersectClip);
        painter.fillRect(bounds, *ground);
    }
    if (picture && tiled) {
        painter.fillRect(bounds, picture->toImage(frame));
    } else if (picture) {
        picture->paint(painter, frame);
    } else if (!bare) {
        painter.setOpacity(painter.opacity() * (ground ? 0.35 : 1));
        paintPlaceholder(painter, bounds);
    }
    painter.restore();
}

} // namespace latchkey

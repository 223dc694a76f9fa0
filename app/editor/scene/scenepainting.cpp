#include "editor/scene/scenepainting.h"

#include "editor/scene/grips.h"
#include "media/painting/painting.h"

#include <QPainter>

namespace latchkey::editor {

namespace {

constexpr QColor outlineColour(0x6c, 0xd4, 0xff);
constexpr QColor selectedColour(0xff, 0xc8, 0x4a);
constexpr QColor shadowColour(0x10, 0x12, 0x18, 0xb0);

QPen cosmeticPen(QColor colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(colour, width, style, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

/// In device coordinates, like paintGrip(). It steps down from the captions before it, which cover \a taken.
void paintCaption(QPainter &painter, QPointF corner, const QString &text, bool selected, QRegion &taken)
{
    constexpr int mostSteps = 5;
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(6, 0);
    QRect box = QRectF(QPointF(corner.x(), std::max(corner.y() - size.height() - 4, 0.0)), size).toRect();
    for (int step = 0; step < mostSteps && taken.intersects(box); ++step)
        box.translate(0, box.height());
    taken += box & painter.viewport();
    painter.fillRect(box, shadowColour);
    painter.setPen(selected ? selectedColour : outlineColour);
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintPieces(QPainter &painter, const SceneModel &model, bool hidden)
{
    for (const SceneModel::Piece &piece : model.pieces()) {
        if (piece.hidden != hidden)
            continue;
        painter.setOpacity(piece.faded ? 0.1 : hidden ? 0.4 : 1);
        paintSprite(painter, model.sprite(piece), model.pictures());
    }
}

/// The one nearest to the top left.
QPointF firstCorner(const QPolygonF &outline)
{
    return *std::ranges::min_element(outline, {}, [](QPointF corner) { return corner.x() + 2 * corner.y(); });
}

void paintGrip(QPainter &painter, QPointF position)
{
    painter.setPen(shadowColour);
    painter.setBrush(selectedColour);
    painter.drawRect(QRectF(position - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

} // namespace

void paintOutline(QPainter &painter, const QPolygonF &shape, bool selected, bool dashed)
{
    QColor colour = selected ? selectedColour : outlineColour;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(cosmeticPen(shadowColour, 3));
    painter.drawPolygon(shape);
    painter.setPen(cosmeticPen(colour, 1.5, dashed ? Qt::DashLine : Qt::SolidLine));
    colour.setAlpha(selected ? 28 : 14);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

void paintThings(QPainter &painter, const SceneModel &model)
{
    const SceneModel::Piece *selected = model.selected();
    // The hidden ones come last, or whatever covers them at first would hide them from the author too.
    paintPieces(painter, model, false);
    paintPieces(painter, model, true);
    painter.setOpacity(1);

    const QTransform toDevice = painter.worldTransform();
    QRegion captions;
    for (const SceneModel::Piece &piece : model.pieces()) {
        const bool showsByItself = piece.kind != ThingKind::Hitbox && piece.kind != ThingKind::Label
                                   && !piece.hidden && !piece.faded && piece.geometry.corners.isEmpty();
        if (showsByItself && &piece != selected)
            continue;
        const QPolygonF outline = model.outline(piece);
        paintOutline(painter, outline, &piece == selected, piece.hidden);
        painter.resetTransform();
        paintCaption(painter, toDevice.map(firstCorner(outline)), piece.address.last().id, &piece == selected,
                     captions);
        painter.setWorldTransform(toDevice);
    }
    if (selected) {
        painter.resetTransform();
        for (const Grip &grip : gripsOf(model, *selected))
            paintGrip(painter, toDevice.map(grip.position));
        painter.setWorldTransform(toDevice);
    }
}

} // namespace latchkey::editor

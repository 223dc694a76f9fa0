#include "editor/scene/picking.h"

#include "scene/hittest.h"

namespace latchkey::editor {

namespace {

using Piece = SceneModel::Piece;
using Test = std::function<bool(const Piece &)>;

const Piece *smallestAt(const SceneModel &model, const std::vector<Piece> &pieces, QPointF point,
                        const Test &fits)
{
    const Piece *current = model.selected();
    const Piece *best = nullptr;
    double smallest = std::numeric_limits<double>::infinity();
    for (const Piece &piece : pieces) {
        const QPolygonF shape = fits(piece) ? model.outline(piece) : QPolygonF();
        const QSizeF size = shape.boundingRect().size();
        const double area = size.width() * size.height();
        if (shape.containsPoint(point, Qt::OddEvenFill)
            && (area < smallest || (area == smallest && best != current))) {
            best = &piece;
            smallest = area;
        }
    }
    return best;
}

const Piece *topmost(const std::vector<Piece> &pieces, const Test &fits)
{
    const auto found = std::find_if(pieces.rbegin(), pieces.rend(), fits);
    return found == pieces.rend() ? nullptr : &*found;
}

/// Whether \a piece has a picture, and that leaves \a point clear.
bool isClearAt(const SceneModel &model, const Piece &piece, QPointF point)
{
    Sprite sprite = model.sprite(piece);
    if (sprite.kind == Sprite::Kind::Label || sprite.bounds.isEmpty())
        return false;
    sprite.grip = Sprite::Grip::Firm;
    return !thingAt({.size = fromQt(model.size()), .sprites = {sprite}}, model.pictures(), fromQt(point));
}

bool isDecor(const Piece &piece)
{
    return piece.kind == ThingKind::Decor;
}

} // namespace

const Piece *foregroundAt(const SceneModel &model, QPointF point, double reach)
{
    const Piece *entrance = topmost(model.groundPieces(), [&](const Piece &piece) {
        return piece.tag() == Tag::Entrance
               && QLineF(piece.geometry.box.topLeft(), point).length() <= 1.3 * reach;
    });
    if (entrance)
        return entrance;
    const Piece *thing = smallestAt(model, model.pieces(), point, std::not_fn(isDecor));
    const Piece *border = topmost(model.groundPieces(), [&](const Piece &piece) {
        return sideAt(piece.geometry.corners, point, reach).has_value();
    });
    return border && (!thing || isClearAt(model, *thing, point)) ? border : thing;
}

const Piece *pieceAt(const SceneModel &model, QPointF point, double reach)
{
    if (const Piece *piece = foregroundAt(model, point, reach))
        return piece;
    const Piece *decor = topmost(model.pieces(), [&](const Piece &piece) {
        return isDecor(piece) && model.outline(piece).containsPoint(point, Qt::OddEvenFill)
               && !isClearAt(model, piece, point);
    });
    // Decor without a baseline is often the very ground that the floors are drawn on.
    if (const Piece *shape = shapeAt(model, point); shape && !(decor && decor->geometry.baseline))
        return shape;
    return decor ? decor : smallestAt(model, model.pieces(), point, isDecor);
}

const Piece *shapeAt(const SceneModel &model, QPointF point)
{
    return smallestAt(model, model.groundPieces(), point,
                      [](const Piece &piece) { return isShape(piece.kind); });
}

QList<Address> everythingAt(const SceneModel &model, QPointF point)
{
    QList<Address> addresses;
    for (const Piece *piece : model.allPieces()) {
        if (model.outline(*piece).containsPoint(point, Qt::OddEvenFill))
            addresses.prepend(piece->address);
    }
    return addresses;
}

} // namespace latchkey::editor

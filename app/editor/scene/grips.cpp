#include "editor/scene/grips.h"

#include <cmath>

namespace latchkey::editor {

Qt::CursorShape Grip::cursor() const
{
    const bool across = edges & (Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges & (Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

Geometry Grip::dragged(Geometry start, const QRectF &bounds, QPoint offset) const
{
    if (offset.isNull())
        return start;
    switch (kind) {
    case Kind::Whole:
        start.box.translate(offset);
        break;
    case Kind::Edges: {
        const auto by = [this](Qt::Edge edge, int distance) { return edges.testFlag(edge) ? distance : 0; };
        const QRectF box = bounds
                               .adjusted(by(Qt::LeftEdge, offset.x()), by(Qt::TopEdge, offset.y()),
                                         by(Qt::RightEdge, offset.x()), by(Qt::BottomEdge, offset.y()))
                               .normalized();
        start.box = {box.topLeft(), box.size().expandedTo({1, 1})};
        start.box.translate(start.box.topLeft() - start.topLeft());
        break;
    }
    case Kind::Corner:
        start.corners[corner] += offset;
        break;
    case Kind::Scale: {
        const double reach = bounds.width() + bounds.height();
        const double factor = reach > 0 ? (reach + offset.x() + offset.y()) / reach : 1;
        start.scale = std::max(std::round(start.scale * factor * 1000), 10.0) / 1000;
        break;
    }
    }
    return start;
}

std::vector<Grip> gripsOf(const SceneModel &model, const SceneModel::Piece &piece)
{
    std::vector<Grip> grips;
    const QPolygonF outline = model.outline(piece);
    const QRectF box = outline.boundingRect();
    if (!piece.geometry.corners.isEmpty()) {
        for (qsizetype corner = 0; corner < outline.size(); ++corner)
            grips.push_back({.kind = Grip::Kind::Corner, .position = outline[corner], .corner = corner});
    } else if (piece.kind == ThingKind::Item || piece.kind == ThingKind::Character) {
        grips.push_back({Grip::Kind::Scale, box.bottomRight(), Qt::RightEdge | Qt::BottomEdge});
    } else {
        using Side = std::pair<Qt::Edges, double>;
        for (const auto &[row, y] :
             {Side{Qt::TopEdge, box.top()}, Side{{}, box.center().y()}, Side{Qt::BottomEdge, box.bottom()}}) {
            for (const auto &[column, x] : {Side{Qt::LeftEdge, box.left()}, Side{{}, box.center().x()},
                                            Side{Qt::RightEdge, box.right()}}) {
                if (row || column)
                    grips.push_back({Grip::Kind::Edges, {x, y}, row | column});
            }
        }
    }
    return grips;
}

} // namespace latchkey::editor

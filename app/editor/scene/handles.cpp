#include "editor/scene/handles.h"

#include "play/walking/approach.h"

#include <cmath>

namespace latchkey::editor {

namespace {

/// Keeps the two scale lines apart: at the same height, they would count as absent.
double movedLine(double y, int by, double other)
{
    return y + by == other ? other + (y < other ? -1 : 1) : y + by;
}

double rescaled(double scale, double height, int by)
{
    return std::max(std::round(scale * (height - by) / height * 100), 1.0) / 100;
}

} // namespace

Qt::CursorShape Handle::cursor() const
{
    if (kind >= Kind::Baseline)
        return Qt::SizeVerCursor;
    if (kind == Kind::Facing)
        return Qt::PointingHandCursor;
    const bool across = edges & (Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges & (Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

Geometry Handle::dragged(Geometry start, const QRectF &bounds, QPoint offset) const
{
    if (offset.isNull())
        return start;
    Perspective &lines = start.perspective;
    switch (kind) {
    case Kind::Whole:
        if (start.hasPosition)
            start.box.translate(offset);
        else
            start.corners.translate(offset);
        // The stand point stays, since it belongs to the floor.
        if (start.baseline)
            *start.baseline += offset.y();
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
        const int growth = offset.x() + (edges.testFlag(Qt::TopEdge) ? -offset.y() : offset.y());
        const double factor = reach > 0 ? (reach + growth) / reach : 1;
        start.scale = std::max(std::round(start.scale * factor * 1000), 10.0) / 1000;
        break;
    }
    case Kind::StandPoint:
        start.standPoint = position + offset;
        break;
    case Kind::Facing:
        if (const std::optional<Direction> direction = directionOf(fromQt(position + offset - anchor)))
            start.facing = direction;
        break;
    case Kind::Baseline:
        start.baseline = position.y() + offset.y();
        break;
    case Kind::FarLine:
        lines.farY = movedLine(lines.farY, offset.y(), lines.nearY);
        break;
    case Kind::NearLine:
        lines.nearY = movedLine(lines.nearY, offset.y(), lines.farY);
        break;
    case Kind::FarScale:
        lines.farScale = rescaled(lines.farScale, anchor.y() - position.y(), offset.y());
        break;
    case Kind::NearScale:
        lines.nearScale = rescaled(lines.nearScale, anchor.y() - position.y(), offset.y());
        break;
    }
    return start;
}

std::vector<Handle> handlesOf(const SceneModel &model, const SceneModel::Piece &piece)
{
    std::vector<Handle> handles;
    const QPolygonF outline = model.outline(piece);
    const QRectF box = outline.boundingRect();
    if (!piece.geometry.corners.isEmpty()) {
        for (qsizetype corner = 0; corner < outline.size(); ++corner)
            handles.push_back({.kind = Handle::Kind::Corner, .position = outline[corner], .corner = corner});
    } else if (model.isWalker(piece)) {
        // It grows from its feet.
        handles.push_back({Handle::Kind::Scale, box.topRight(), Qt::RightEdge | Qt::TopEdge});
    } else if (piece.tag() == Tag::WorldItem || piece.tag() == Tag::Character) {
        handles.push_back({Handle::Kind::Scale, box.bottomRight(), Qt::RightEdge | Qt::BottomEdge});
    } else if (piece.tag() != Tag::Entrance) {
        using Side = std::pair<Qt::Edges, double>;
        for (const auto &[row, y] :
             {Side{Qt::TopEdge, box.top()}, Side{{}, box.center().y()}, Side{Qt::BottomEdge, box.bottom()}}) {
            for (const auto &[column, x] : {Side{Qt::LeftEdge, box.left()}, Side{{}, box.center().x()},
                                            Side{Qt::RightEdge, box.right()}}) {
                if (row || column)
                    handles.push_back({Handle::Kind::Edges, {x, y}, row | column});
            }
        }
    }
    return handles;
}

std::vector<Handle> walkingHandlesOf(const SceneModel &model, const SceneModel::Piece &piece, double zoom)
{
    constexpr double arrowLength = 30;
    constexpr double overhang = 18;
    const Geometry &geometry = piece.geometry;
    std::vector<Handle> handles;
    const auto addFacing = [&](QPointF anchor, Direction usual) {
        handles.push_back(
            {.kind = Handle::Kind::Facing,
             .position = anchor + vectorOf(geometry.facing.value_or(usual)) * arrowLength / zoom,
             .anchor = anchor});
    };
    // A walker's `facing` is its own, and not the hero's at its stand point.
    if (piece.tag() == Tag::Entrance || model.isWalker(piece))
        addFacing(geometry.box.topLeft(), Direction::Down);
    else if (const std::optional<QPointF> point = geometry.standPoint)
        addFacing(*point, directionTo(model.world(), fromQt(*point), piece.thing).value_or(Direction::Up));
    if (geometry.standPoint)
        handles.push_back({Handle::Kind::StandPoint, *geometry.standPoint});
    if (const std::optional<double> y = geometry.baseline) {
        const QRectF box = model.outline(piece).boundingRect();
        const QLineF line(box.left() - overhang / zoom, *y, box.right() + overhang / zoom, *y);
        handles.push_back({.kind = Handle::Kind::Baseline, .position = line.p1(), .line = line});
    }
    return handles;
}

std::vector<Handle> scaleHandlesOf(const SceneModel &model)
{
    std::vector<Handle> handles;
    if (!model.scaleLines())
        return handles;
    const QSizeF stage = model.size();
    const Perspective &lines = model.scaleLines()->geometry.perspective;
    const auto add = [&](Handle::Kind line, Handle::Kind ruler, QPointF foot, double scale) {
        const Sprite hero = model.heroAt(foot);
        const double drawn = foot.y() - hero.box().y;
        const bool hasFigure = !hero.bounds.isEmpty() && drawn > 0;
        const double height = hasFigure ? drawn : stage.height() / 4 * scale;
        handles.push_back({.kind = ruler, .position = foot - QPointF(0, height), .anchor = foot});
        handles.push_back({.kind = line, .position = foot, .line = {0, foot.y(), stage.width(), foot.y()}});
    };
    add(Handle::Kind::FarLine, Handle::Kind::FarScale, {stage.width() * 0.85, lines.farY}, lines.farScale);
    add(Handle::Kind::NearLine, Handle::Kind::NearScale, {stage.width() * 0.95, lines.nearY},
        lines.nearScale);
    return handles;
}

} // namespace latchkey::editor

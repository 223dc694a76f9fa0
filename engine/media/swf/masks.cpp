#include "media/swf/masks.h"

#include "media/swf/scene.h"

#include <algorithm>

namespace latchkey::media::swf {

namespace {

bool isUprightRectangle(const QPainterPath &path)
{
    constexpr int corners = 4;
    if (path.elementCount() != corners + 1)
        return false;
    for (int corner = 1; corner <= corners; ++corner) {
        const QPainterPath::Element from = path.elementAt(corner - 1);
        const QPainterPath::Element to = path.elementAt(corner);
        if (!to.isLineTo() || (from.x != to.x && from.y != to.y))
            return false;
    }
    const auto at = [&](int corner) { return QPointF(path.elementAt(corner)); };
    return at(0) == at(corners) && at(0) + at(2) == at(1) + at(3);
}

} // namespace

std::optional<QPainterPath> solePath(const Node &mask, const QTransform &stageToDevice)
{
    if (mask.children.size() == 1)
        return solePath(mask.children.front(), stageToDevice);
    if (!mask.shape)
        return {};
    const std::vector<Piece> &pieces = mask.shape->pieces;
    const auto isFill = [](const Piece &piece) { return !piece.pen; };
    if (std::ranges::count_if(pieces, isFill) != 1)
        return {};
    return (mask.toStage * stageToDevice).map(std::ranges::find_if(pieces, isFill)->path);
}

std::optional<QRect> asClipRect(const QPainterPath &path, const QRect &area)
{
    if (!isUprightRectangle(path))
        return {};
    const QRectF rect = path.controlPointRect() & QRectF(area);
    return QRect(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1));
}

} // namespace latchkey::media::swf

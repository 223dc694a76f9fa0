#pragma once

#include "editor/project/edits.h"
#include "model/walking.h"

#include <QLineF>
#include <QPolygonF>

namespace latchkey::editor {

/// The values of an element that can be changed by dragging in the scene.
struct Geometry
{
    QRectF box; ///< Its x, y, width and height, as written: a size may be 0.
    double scale = 1;
    QPointF origin;          ///< Where x and y lie, as fractions of the size.
    QPolygonF corners;       ///< Relative to x and y.
    bool hasPosition = true; ///< A shape has no x and y, so moving it moves its corners.

    std::optional<QPointF> standPoint;
    std::optional<Direction> facing;
    std::optional<double> baseline;
    Perspective perspective; ///< Of a location.

    [[nodiscard]] QPointF topLeft() const;

    /// The attributes that differ from \a before. An empty value means that the attribute must be removed.
    [[nodiscard]] Values changesFrom(const Geometry &before) const;
};

/// \a number as an attribute has it.
[[nodiscard]] QString spelled(double number);
[[nodiscard]] QString spelled(const QPolygonF &corners);
[[nodiscard]] QString spelled(Direction direction);

/// The attributes `x` and `y`.
[[nodiscard]] Values position(QPointF point);

[[nodiscard]] QPointF nearestOn(const QLineF &line, QPointF point);
/// The side that begins at \a corner.
[[nodiscard]] QLineF sideOf(const QPolygonF &corners, qsizetype corner);
/// The corner at which a side within \a reach of \a point begins.
[[nodiscard]] std::optional<qsizetype> sideAt(const QPolygonF &corners, QPointF point, double reach);

/// Of length 1.
[[nodiscard]] QPointF vectorOf(Direction direction);

} // namespace latchkey::editor

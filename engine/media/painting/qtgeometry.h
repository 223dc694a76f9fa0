#pragma once

#include "model/geometry.h"

#include <QPolygonF>
#include <QTransform>

// Between the runtime's geometry and Qt's.
namespace latchkey {

[[nodiscard]] inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

[[nodiscard]] inline QSizeF toQt(Size size)
{
    return {size.width, size.height};
}

[[nodiscard]] inline QRectF toQt(const Rect &rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

[[nodiscard]] inline QTransform toQt(const Transform &map)
{
    return {map.a, map.b, map.c, map.d, map.e, map.f};
}

[[nodiscard]] inline QPolygonF toQt(const Polygon &polygon)
{
    QPolygonF corners;
    for (const Point corner : polygon)
        corners += toQt(corner);
    return corners;
}

[[nodiscard]] inline Point fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

[[nodiscard]] inline Size fromQt(QSizeF size)
{
    return {size.width(), size.height()};
}

[[nodiscard]] inline Rect fromQt(const QRectF &rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace latchkey

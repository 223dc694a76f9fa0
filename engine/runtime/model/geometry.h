#pragma once

#include "model/fields.h"

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace latchkey {

/// Stage pixels, from the top left corner.
struct Point
{
    double x = 0;
    double y = 0;

    LATCHKEY_FIELDS(x, y)

    [[nodiscard]] Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    [[nodiscard]] Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    [[nodiscard]] Point operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
    bool operator==(const Point &) const = default;
};

struct Size
{
    double width = 0;
    double height = 0;

    LATCHKEY_FIELDS(width, height)

    bool operator==(const Size &) const = default;
};

using Polygon = std::vector<Point>;

struct Rect
{
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] static Rect of(Size size) { return {0, 0, size.width, size.height}; }
    /// The smallest that holds all \a points.
    [[nodiscard]] static Rect around(std::span<const Point> points);

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    /// Clockwise, from the top left.
    [[nodiscard]] Polygon corners() const
    {
        return {{x, y}, {right(), y}, {right(), bottom()}, {x, bottom()}};
    }
    /// Also if a side is negative, or no number.
    [[nodiscard]] bool isEmpty() const { return !(width > 0 && height > 0); }
    /// The edges are inside.
    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] Rect grown(double margin) const
    {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] Rect intersected(const Rect &other) const;

    bool operator==(const Rect &) const = default;

    LATCHKEY_FIELDS(x, y, width, height)
};

/// An affine map. Its fields have the order and the meaning of those of an SVG matrix.
struct Transform
{
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    /// Turns clockwise by \a degrees, and then moves 0, 0 to \a position.
    [[nodiscard]] static Transform turn(Point position, double degrees);

    /// These apply the new step to a point first, and this map second.
    [[nodiscard]] Transform scaled(double across, double down) const
    {
        return {a * across, b * across, c * down, d * down, e, f};
    }
    [[nodiscard]] Transform translated(double across, double down) const;

    /// Nothing if it flattens the plane.
    [[nodiscard]] std::optional<Transform> inverted() const;

    [[nodiscard]] Point map(Point point) const
    {
        return {e + point.x * a + point.y * c, f + point.x * b + point.y * d};
    }
    /// The smallest rectangle that holds the image of \a rect.
    [[nodiscard]] Rect boundsOf(const Rect &rect) const;

    bool operator==(const Transform &) const = default;

    LATCHKEY_FIELDS(a, b, c, d, e, f)
};

/// By the even-odd rule. Left and top edges are inside, right and bottom edges outside.
[[nodiscard]] bool polygonContains(std::span<const Point> polygon, Point point);

/// Whether the polygons share a point, be it only on their edges.
[[nodiscard]] bool polygonsTouch(std::span<const Point> first, std::span<const Point> second);

} // namespace latchkey

#include "model/geometry.h"

#include "model/maths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace latchkey {

namespace {

/// Positive on one side of the line, negative on the other.
double side(Point from, Point to, Point point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

bool rangesMeet(double a, double b, double c, double d)
{
    return std::max(a, b) >= std::min(c, d) && std::max(c, d) >= std::min(a, b);
}

bool edgesMeet(Point a, Point b, Point c, Point d)
{
    return rangesMeet(a.x, b.x, c.x, d.x) && rangesMeet(a.y, b.y, c.y, d.y)
           && side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

} // namespace

Rect Rect::around(std::span<const Point> points)
{
    if (points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool Rect::contains(Point point) const
{
    return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
}

Rect Rect::intersected(const Rect &other) const
{
    const Point corner{std::max(x, other.x), std::max(y, other.y)};
    const Rect shared{corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                      std::min(bottom(), other.bottom()) - corner.y};
    return shared.isEmpty() ? Rect{} : shared;
}

Transform Transform::turn(Point position, double degrees)
{
    const double radians = degrees * std::numbers::pi / 180;
    const double sine = maths::sin(radians);
    const double cosine = maths::cos(radians);
    return {cosine, sine, -sine, cosine, position.x, position.y};
}

Transform Transform::translated(double across, double down) const
{
    const Point start = map({across, down});
    return {a, b, c, d, start.x, start.y};
}

std::optional<Transform> Transform::inverted() const
{
    const double determinant = a * d - b * c;
    if (!std::isnormal(determinant))
        return std::nullopt;
    return Transform{d / determinant, -b / determinant, -c / determinant, a / determinant}.translated(-e, -f);
}

Rect Transform::boundsOf(const Rect &rect) const
{
    return Rect::around(std::array{map({rect.x, rect.y}), map({rect.right(), rect.y}),
                                   map({rect.right(), rect.bottom()}), map({rect.x, rect.bottom()})});
}

bool polygonContains(std::span<const Point> polygon, Point point)
{
    bool inside = false;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Point from = polygon[corner];
        const Point to = polygon[(corner + 1) % polygon.size()];
        if ((from.y > point.y) == (to.y > point.y))
            continue;
        const double crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
        inside ^= point.x < crossing;
    }
    return inside;
}

bool polygonsTouch(std::span<const Point> first, std::span<const Point> second)
{
    if (first.empty() || second.empty())
        return false;
    for (std::size_t a = 0; a < first.size(); ++a) {
        for (std::size_t b = 0; b < second.size(); ++b) {
            if (edgesMeet(first[a], first[(a + 1) % first.size()], second[b],
                          second[(b + 1) % second.size()]))
                return true;
        }
    }
    return polygonContains(first, second.front()) || polygonContains(second, first.front());
}

} // namespace latchkey

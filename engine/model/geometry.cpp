#include "model/geometry.h"

#include <algorithm>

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

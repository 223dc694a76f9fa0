#include "floor/polygons.h"

#include "floor/predicates.h"

#include <algorithm>
#include <vector>

namespace latchkey {

namespace {

using walkmesh::Line;
using walkmesh::Pixel;
using walkmesh::rounded;

bool isBetween(int value, int a, int b)
{
    return value >= std::min(a, b) && value <= std::max(a, b);
}

/// Whether \a a and \a b lie strictly on different sides of \a line.
bool separates(const Line &line, Pixel a, Pixel b)
{
    const std::int64_t first = line.side(a);
    const std::int64_t second = line.side(b);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

} // namespace

bool enclosesPixel(std::span<const Point> polygon, Point point)
{
    if (polygon.empty())
        return false;
    const Pixel pixel = rounded(point);
    bool inside = false;
    Pixel from = rounded(polygon.back());
    for (const Point corner : polygon) {
        const Pixel to = rounded(corner);
        const std::int64_t side = Line::through(from, to).side(pixel);
        if (side == 0 && isBetween(pixel.x, from.x, to.x) && isBetween(pixel.y, from.y, to.y))
            return true;
        if ((from.y > pixel.y) != (to.y > pixel.y) && (side < 0) == (to.y > from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

std::optional<Point> selfCrossing(std::span<const Point> polygon)
{
    std::vector<Pixel> corners(polygon.size() + 1);
    for (std::size_t i = 0; i < polygon.size(); ++i)
        corners[i] = rounded(polygon[i]);
    corners.back() = corners.front();
    for (std::size_t a = 0; a < polygon.size(); ++a) {
        const Line first = Line::through(corners[a], corners[a + 1]);
        for (std::size_t b = a + 2; b < polygon.size(); ++b) {
            if (!separates(first, corners[b], corners[b + 1]))
                continue;
            const Line second = Line::through(corners[b], corners[b + 1]);
            if (separates(second, corners[a], corners[a + 1]))
                return crossing(first, second).point;
        }
    }
    return std::nullopt;
}

bool isFlat(std::span<const Point> polygon)
{
    std::optional<Line> line;
    for (const Point corner : polygon) {
        const Pixel pixel = rounded(corner);
        if (line && line->side(pixel) != 0)
            return false;
        if (!line && pixel != rounded(polygon.front()))
            line = Line::through(rounded(polygon.front()), pixel);
    }
    return true;
}

} // namespace latchkey

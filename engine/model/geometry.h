#pragma once

#include <span>

namespace latchkey {

/// Stage pixels, from the top left corner.
struct Point
{
    double x = 0;
    double y = 0;

    bool operator==(const Point &) const = default;
};

struct Size
{
    double width = 0;
    double height = 0;

    bool operator==(const Size &) const = default;
};

/// By the even-odd rule. Left and top edges are inside, right and bottom edges outside.
[[nodiscard]] bool polygonContains(std::span<const Point> polygon, Point point);

/// Whether the polygons share a point, be it only on their edges.
[[nodiscard]] bool polygonsTouch(std::span<const Point> first, std::span<const Point> second);

} // namespace latchkey

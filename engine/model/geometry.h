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

} // namespace latchkey

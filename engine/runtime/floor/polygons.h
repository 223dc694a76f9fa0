#pragma once

#include "model/geometry.h"

#include <optional>
#include <span>

// Exact tests on polygons, whose corners are first rounded to whole pixels as a WalkArea rounds them.

namespace latchkey {

/// Whether the whole pixel \a point lies inside \a polygon or on its border.
[[nodiscard]] bool enclosesPixel(std::span<const Point> polygon, Point point);
/// A point at which two edges of \a polygon cross, if there is one. Edges that only touch do not count.
[[nodiscard]] std::optional<Point> selfCrossing(std::span<const Point> polygon);
/// Whether \a polygon encloses nothing, because all its corners lie on one line.
[[nodiscard]] bool isFlat(std::span<const Point> polygon);

} // namespace latchkey

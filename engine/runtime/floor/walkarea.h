#pragma once

#include "floor/footholds.h"
#include "floor/pathfinder.h"
#include "floor/trapezoids.h"
#include "model/geometry.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace latchkey {

/// Where one can walk: the union of some floors, without the insides of some obstacles. Borders belong to it,
/// but a gap of no width is closed. Corners are rounded to whole pixels, and all tests are exact.
///
/// A *foothold* is a whole pixel of the area, other than a point at which two pieces of it merely touch.
/// Characters come to rest only on footholds.
///
/// It caches what its paths and rows have needed, so only one thread may use it at a time.
class WalkArea
{
public:
    /// A connected component that has a foothold. They are numbered from 0, by their first footholds in
    /// reading order.
    using Part = std::uint32_t;

    using Run = walkmesh::Footholds::Run;

    /// Coordinates beyond this are clamped, and one that is no number counts as 0.
    static constexpr int furthest = walkmesh::coordinateLimit;

    /// A polygon may run either way round. One that crosses itself counts by the even-odd rule.
    WalkArea(std::span<const Polygon> floors, std::span<const Polygon> obstacles);

    [[nodiscard]] std::size_t partCount() const;
    /// Nothing unless \a point is a foothold.
    [[nodiscard]] std::optional<Part> partAt(Point point) const;
    /// The foothold nearest to \a point, if there is any. Of equally near ones, the first in reading order.
    [[nodiscard]] std::optional<Point> nearest(Point point) const;
    /// Likewise, within \a part.
    [[nodiscard]] Point nearest(Point point, Part part) const;
    /// A shortest path between two footholds of one part, with both ends. It has one point if they are the
    /// same. It is empty for any other two points.
    [[nodiscard]] std::vector<Point> path(Point from, Point to) const;

    /// The footholds lie in the rows from top() up to, but not including, bottom().
    [[nodiscard]] int top() const;
    [[nodiscard]] int bottom() const;
    /// From left to right. Empty outside those rows. It stays valid as long as the area.
    [[nodiscard]] std::span<const Run> row(int y) const;

private:
    walkmesh::Mesh m_mesh;
    walkmesh::Footholds m_footholds;
    mutable walkmesh::Pathfinder m_pathfinder;
    mutable std::vector<std::vector<Run>> m_rows; ///< From top(). Each is filled when it is first asked for.
};

} // namespace latchkey

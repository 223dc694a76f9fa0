#pragma once

#include "floor/predicates.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace latchkey::walkmesh {

using Index = std::uint32_t;

/// These index the pairs below, so that one piece of code serves a case and its mirror image.
enum Side : std::uint8_t { Left, Right };
enum Direction : std::uint8_t { Up, Down };

[[nodiscard]] constexpr Side opposite(Side side)
{
    return side == Left ? Right : Left;
}

[[nodiscard]] constexpr Direction opposite(Direction direction)
{
    return direction == Up ? Down : Up;
}

/// From `begin` up to, but not including, `end`.
struct IndexRange
{
    Index begin = 0;
    Index end = 0;
};

/// A piece of the area between two walls, with a horizontal top and bottom. One of those may be a point.
struct Trapezoid
{
    std::array<Line, 2> walls;         ///< By Side.
    std::array<double, 2> y{};         ///< By Direction: the top and the bottom.
    std::array<IndexRange, 2> portals; ///< By Direction, each from left to right.

    /// The border is inside.
    [[nodiscard]] bool contains(Pixel pixel) const
    {
        return pixel.y >= y[Up] && pixel.y <= y[Down] && walls[Left].side(pixel) >= 0
               && walls[Right].side(pixel) <= 0;
    }
};

struct PortalEnd
{
    Vertex vertex;
    /// If not, a straight wall runs past this end, and `vertex` has only a `point`, just outside that wall.
    bool isVertex = false;
    /// Whether the area spans more than 180 degrees here. Shortest paths bend only at such corners.
    bool isReflex = false;
    /// By Direction: whether that trapezoid has its wall here. If not, it reaches past this end.
    std::array<bool, 2> hasWall{};
};

/// A horizontal stretch of border that two trapezoids share. It always has some width, so gaps of no width
/// are closed.
struct Portal
{
    std::array<Index, 2> trapezoids{}; ///< By Direction.
    std::array<PortalEnd, 2> ends;     ///< By Side.
};

/// The trapezoidal decomposition of an area, which serves as its navigation mesh.
struct Mesh
{
    std::vector<Trapezoid> trapezoids;
    std::vector<Portal> portals;
};

/// Decomposes the regularized difference of the union of \a floors and the union of \a obstacles, by a plane
/// sweep. Each height with a corner or a crossing costs as much as there are edges at that height.
[[nodiscard]] Mesh decompose(std::span<const Polygon> floors, std::span<const Polygon> obstacles);

} // namespace latchkey::walkmesh

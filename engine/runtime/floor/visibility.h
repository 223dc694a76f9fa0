#pragma once

#include "floor/footholds.h"
#include "floor/trapezoids.h"

#include <vector>

namespace latchkey::walkmesh {

/// A node of the visibility graph: a reflex end of a portal, and the direction in which a path crosses the
/// portal there. A path changes between up and down only along a horizontal edge. The tip of an obstacle is
/// the end of two portals, with such an edge of no length between them.
struct Node
{
    Index index = 0;

    [[nodiscard]] static Node at(Index portal, Side side, Direction direction)
    {
        return {portal * 4 + side * 2 + direction};
    }
    [[nodiscard]] static std::size_t countIn(const Mesh &mesh) { return mesh.portals.size() * 4; }

    [[nodiscard]] Index portal() const { return index / 4; }
    [[nodiscard]] Side side() const { return index & 2 ? Right : Left; }
    [[nodiscard]] Direction direction() const { return index & 1 ? Down : Up; }
    [[nodiscard]] Node reversed() const { return {index ^ 1}; }
    [[nodiscard]] const PortalEnd &end(const Mesh &mesh) const { return mesh.portals[portal()].ends[side()]; }
};

/// Finds the edges of the reduced visibility graph, which are those that are tangent to the corners at their
/// ends. It narrows a cone of sight from portal to portal, so the cost depends only on what can be seen.
class Visibility
{
public:
    /// Appends the nodes to which a shortest path may go next from \a node.
    void successors(const Mesh &mesh, Node node, std::vector<Node> &nodes);
    /// Appends the nodes to which a shortest path may go first from \a origin. If \a target turns out to be
    /// in sight, it stops early and returns true.
    bool lookAround(const Mesh &mesh, const Location &origin, const Location &target,
                    std::vector<Node> &nodes);

private:
    /// The rays that enter a trapezoid, including the two through its limits.
    struct Cone
    {
        Index trapezoid = 0;
        std::array<const Vertex *, 2> limits{}; ///< By Side. Null if there is none.
    };

    bool expand(const Mesh &mesh, const Vertex &origin, Direction direction, Cone cone,
                const Location &target, std::vector<Node> &nodes);

    std::vector<Cone> m_pending;
};

} // namespace latchkey::walkmesh

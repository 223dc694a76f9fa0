#include "floor/visibility.h"

#include <algorithm>

namespace latchkey::walkmesh {

namespace {

/// The point that lies in \a direction from an end of \a portal, parallel to the wall of one of its
/// trapezoids.
Vertex alongWall(const Mesh &mesh, const Portal &portal, Side side, Direction trapezoid, Direction direction)
{
    const Line &wall = mesh.trapezoids[portal.trapezoids[trapezoid]].walls[side];
    return portal.ends[side].vertex.moved(direction == Down ? Pixel{wall.dx, wall.dy}
                                                            : Pixel{-wall.dx, -wall.dy});
}

/// Appends the next corner on the same height, if a path through \a node can go on horizontally.
void addHorizontalSuccessor(const Mesh &mesh, Node node, std::vector<Node> &nodes)
{
    const Portal &portal = mesh.portals[node.portal()];
    const Side other = opposite(node.side());
    const Direction ahead = node.direction();
    const Direction behind = opposite(ahead);
    if (!node.end(mesh).hasWall[behind]) {
        // Along the portal itself, and on past its other end.
        for (const Direction direction : {Up, Down}) {
            if (!portal.ends[other].hasWall[direction])
                nodes.push_back(Node::at(node.portal(), other, direction));
        }
    } else if (!node.end(mesh).hasWall[ahead]) {
        // Along a horizontal wall, and back through the next portal.
        const IndexRange portals = mesh.trapezoids[portal.trapezoids[ahead]].portals[behind];
        const Index next = node.side() == Left ? node.portal() - 1 : node.portal() + 1;
        if (next >= portals.begin && next < portals.end)
            nodes.push_back(Node::at(next, other, behind));
    }
}

} // namespace

void Visibility::successors(const Mesh &mesh, Node node, std::vector<Node> &nodes)
{
    addHorizontalSuccessor(mesh, node, nodes);

    // A tangent leaves between the wall ahead and the extension of the wall behind.
    const Portal &portal = mesh.portals[node.portal()];
    const PortalEnd &end = node.end(mesh);
    const Direction ahead = node.direction();
    const Vertex outer = alongWall(mesh, portal, node.side(), ahead, ahead);
    const Vertex inner = alongWall(mesh, portal, node.side(), opposite(ahead), ahead);
    Cone cone{portal.trapezoids[ahead]};
    if (end.hasWall[ahead])
        cone.limits[node.side()] = &outer;
    if (end.hasWall[opposite(ahead)])
        cone.limits[opposite(node.side())] = &inner;
    expand(mesh, end.vertex, ahead, cone, {}, nodes);
}

bool Visibility::lookAround(const Mesh &mesh, const Location &origin, const Location &target,
                            std::vector<Node> &nodes)
{
    for (const Index index : origin.trapezoids()) {
        if (target.isIn(index))
            return true;
    }
    for (const Index index : origin.trapezoids()) {
        const Trapezoid &trapezoid = mesh.trapezoids[index];
        for (const Direction direction : {Up, Down}) {
            if (trapezoid.y[direction] != origin.pixel.y) {
                if (expand(mesh, Vertex::of(origin.pixel), direction, {index}, target, nodes))
                    return true;
                continue;
            }
            // The origin lies on this side of the trapezoid, and sees all the corners along it.
            const IndexRange portals = trapezoid.portals[direction];
            for (Node node = Node::at(portals.begin, Left, Up); node.portal() < portals.end; ++node.index) {
                if (node.end(mesh).isReflex)
                    nodes.push_back(node);
            }
        }
    }
    return false;
}

/// Only vertices narrow a cone. A ray that hits a wall stays in the cone until the vertex at which that wall
/// ends. Until then it is outside the trapezoids, so it cannot meet a corner or the target.
bool Visibility::expand(const Mesh &mesh, const Vertex &origin, Direction direction, Cone cone,
                        const Location &target, std::vector<Node> &nodes)
{
    // Whether the ray through a vertex passes further to one side than the ray through a limit.
    const auto isBeyond = [&](const Vertex &vertex, const Vertex *limit, Side side) {
        return limit
               && orientation(origin, vertex, *limit) == ((side == Right) == (direction == Down) ? 1 : -1);
    };
    const auto isOutside = [&](const PortalEnd &end, Side side) {
        return end.isVertex && isBeyond(end.vertex, cone.limits[side], side);
    };

    m_pending.assign(1, cone);
    while (!m_pending.empty()) {
        cone = m_pending.back();
        m_pending.pop_back();
        if (target.isIn(cone.trapezoid)) {
            const Vertex vertex = Vertex::of(target.pixel);
            if (!isBeyond(vertex, cone.limits[Left], Left) && !isBeyond(vertex, cone.limits[Right], Right))
                return true;
        }

        const IndexRange range = mesh.trapezoids[cone.trapezoid].portals[direction];
        const Portal *last = mesh.portals.data() + range.end;
        const Portal *portal =
            std::partition_point(mesh.portals.data() + range.begin, last,
                                 [&](const Portal &one) { return isOutside(one.ends[Right], Left); });
        for (; portal != last && !isOutside(portal->ends[Left], Right); ++portal) {
            Cone narrowed{portal->trapezoids[direction], cone.limits};
            for (const Side side : {Left, Right}) {
                const PortalEnd &end = portal->ends[side];
                if (!end.isVertex || isOutside(end, side))
                    continue;
                narrowed.limits[side] = &end.vertex;
                if (!end.isReflex)
                    continue;
                // The ray is no tangent if it would go on into the wall ahead.
                if (end.hasWall[direction]
                    && isBeyond(alongWall(mesh, *portal, side, direction, direction), &end.vertex,
                                opposite(side)))
                    continue;
                nodes.push_back(Node::at(static_cast<Index>(portal - mesh.portals.data()), side, direction));
            }
            m_pending.push_back(narrowed);
        }
    }
    return false;
}

} // namespace latchkey::walkmesh

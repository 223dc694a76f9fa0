#include "floor/visibility.h"

#include <algorithm>

namespace latchkey::walkmesh {

namespace {

/// The rays that leave a point upwards, or downwards.
struct Rays
{
    const Vertex &origin;
    Direction direction;

    /// Whether the ray through \a vertex passes further to \a side than the one through \a limit, if any.
    [[nodiscard]] bool isBeyond(const Vertex &vertex, const Vertex *limit, Side side) const
    {
        return limit && orientation(origin, vertex, *limit) == turnFrom(side);
    }
    /// At a wall that runs on, it says so only in a clear case. There it merely saves time.
    [[nodiscard]] bool isBeyond(const PortalEnd &end, const Vertex *limit, Side side) const
    {
        if (!limit)
            return false;
        const int clear = clearOrientation(origin.point, end.vertex.point, limit->point);
        return clear != 0 ? clear == turnFrom(side) : end.isVertex && isBeyond(end.vertex, limit, side);
    }
    [[nodiscard]] int turnFrom(Side side) const { return (side == Right) == (direction == Down) ? 1 : -1; }
};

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

/// Only vertices narrow a cone. A ray that hits a wall may stay in the cone until the vertex at which that
/// wall ends. Until then it is outside the trapezoids, so it cannot meet a corner or the target.
bool Visibility::expand(const Mesh &mesh, const Vertex &origin, Direction direction, Cone cone,
                        const Location &target, std::vector<Node> &nodes)
{
    const Rays rays{origin, direction};
    // Returns the limit of the cone beyond a portal, and reports the corner that sets it.
    const auto narrow = [&](const Portal &portal, Side side, const Vertex *limit) {
        const PortalEnd &end = portal.ends[side];
        if (!end.isVertex || rays.isBeyond(end.vertex, limit, side))
            return limit;
        // The ray is no tangent if it would go on into the wall ahead.
        if (end.isReflex
            && !(end.hasWall[direction]
                 && rays.isBeyond(alongWall(mesh, portal, side, direction, direction), &end.vertex,
                                  opposite(side))))
            nodes.push_back(Node::at(static_cast<Index>(&portal - mesh.portals.data()), side, direction));
        return &end.vertex;
    };

    m_pending.assign(1, cone);
    while (!m_pending.empty()) {
        const Index trapezoid = m_pending.back().trapezoid;
        const Vertex *left = m_pending.back().limits[Left];
        const Vertex *right = m_pending.back().limits[Right];
        m_pending.pop_back();
        if (target.isIn(trapezoid)) {
            const Vertex vertex = Vertex::of(target.pixel);
            if (!rays.isBeyond(vertex, left, Left) && !rays.isBeyond(vertex, right, Right))
                return true;
        }

        const IndexRange range = mesh.trapezoids[trapezoid].portals[direction];
        const Portal *last = mesh.portals.data() + range.end;
        const Portal *portal =
            std::partition_point(mesh.portals.data() + range.begin, last, [&](const Portal &one) {
                return rays.isBeyond(one.ends[Right], left, Left);
            });
        for (; portal != last && !rays.isBeyond(portal->ends[Left], right, Right); ++portal) {
            Cone &narrowed = m_pending.emplace_back();
            narrowed.trapezoid = portal->trapezoids[direction];
            narrowed.limits[Left] = narrow(*portal, Left, left);
            narrowed.limits[Right] = narrow(*portal, Right, right);
        }
    }
    return false;
}

} // namespace latchkey::walkmesh

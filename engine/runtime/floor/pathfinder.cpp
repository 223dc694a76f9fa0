#include "floor/pathfinder.h"

#include <algorithm>

namespace latchkey::walkmesh {

std::vector<Point> Pathfinder::path(const Mesh &mesh, const Location &from, const Location &to)
{
    const Point start = from.pixel.point();
    const Point target = to.pixel.point();
    m_inSight.clear();
    if (m_visibility.lookAround(mesh, from, to, m_inSight))
        return {start, target};

    m_edgeRanges.resize(Node::countIn(mesh));
    m_visits.assign(Node::countIn(mesh), {});
    m_open.clear();
    const auto relax = [&](std::span<const Node> nodes, Index parent, Point origin, double costSoFar) {
        for (const Node node : nodes) {
            Visit &visit = m_visits[node.index];
            if (visit.isClosed)
                continue;
            const Point point = node.end(mesh).vertex.point;
            const double cost = costSoFar + (point - origin).length();
            if (cost >= visit.cost)
                continue;
            visit.cost = cost;
            visit.parent = parent;
            m_open.push_back({cost + (target - point).length(), node});
            std::push_heap(m_open.begin(), m_open.end());
        }
    };
    relax(m_inSight, none, start, 0);

    m_inSight.clear();
    m_visibility.lookAround(mesh, to, {}, m_inSight);
    for (const Node node : m_inSight)
        m_visits[node.reversed().index].seesTarget = true;

    while (!m_open.empty()) {
        std::pop_heap(m_open.begin(), m_open.end());
        const Node node = m_open.back().node;
        m_open.pop_back();
        Visit &visit = m_visits[node.index];
        if (visit.isClosed)
            continue;
        visit.isClosed = true;
        // Its estimate is then the length of a whole path, and no other estimate is lower.
        if (visit.seesTarget)
            return trace(mesh, from.pixel, node, to.pixel);
        // No shortest path comes this way if the corner is clearly nearer from the other direction.
        if (visit.cost < m_visits[node.reversed().index].cost + 0.001)
            relax(successors(mesh, node), node.index, node.end(mesh).vertex.point, visit.cost);
    }
    return {};
}

std::span<const Node> Pathfinder::successors(const Mesh &mesh, Node node)
{
    std::optional<IndexRange> &range = m_edgeRanges[node.index];
    if (!range) {
        const auto begin = static_cast<Index>(m_edges.size());
        m_visibility.successors(mesh, node, m_edges);
        range = IndexRange{begin, static_cast<Index>(m_edges.size())};
    }
    return std::span(m_edges).subspan(range->begin, range->end - range->begin);
}

/// Leaves out the corners at which the path does not bend.
std::vector<Point> Pathfinder::trace(const Mesh &mesh, Pixel from, Node last, Pixel to) const
{
    const Vertex start = Vertex::of(from);
    Vertex kept = Vertex::of(to);
    std::vector<Point> points;
    points.reserve(8);
    points.push_back(kept.point);
    for (Index index = last.index; index != none; index = m_visits[index].parent) {
        const Vertex &corner = Node{index}.end(mesh).vertex;
        const Index parent = m_visits[index].parent;
        if (orientation(kept, corner, parent == none ? start : Node{parent}.end(mesh).vertex) != 0) {
            kept = corner;
            points.push_back(corner.point);
        }
    }
    points.push_back(start.point);
    std::ranges::reverse(points);
    return points;
}

} // namespace latchkey::walkmesh

#include "floor/trapezoids.h"

#include <algorithm>
#include <utility>

namespace latchkey::walkmesh {

namespace {

/// An edge that is not horizontal. The horizontal ones follow from where these begin and end.
struct Edge
{
    Line line;
    int top = 0;
    int bottom = 0;
    Index polygon = 0;
    bool ofObstacle = false;
};

using Walls = std::array<Line, 2>;

void append(IndexRange &range, Index index)
{
    if (range.begin == range.end)
        range.begin = index;
    range.end = index + 1;
}

/// Moves a horizontal line down the plane, and stops wherever an edge begins, ends or crosses another. In the
/// slab between two stops the edges keep their order.
class Sweep
{
public:
    Sweep(std::span<const Polygon> floors, std::span<const Polygon> obstacles)
    {
        for (const Polygon &polygon : floors)
            addEdges(polygon, false);
        for (const Polygon &polygon : obstacles)
            addEdges(polygon, true);
        std::ranges::sort(m_waiting);
    }

    Mesh run()
    {
        while (m_started < m_waiting.size() || !m_active.empty()) {
            m_y = nextStop();
            updateActiveEdges();
            findSpans();
            joinSpans();
        }
        return std::move(m_mesh);
    }

private:
    void addEdges(const Polygon &polygon, bool isObstacle)
    {
        if (polygon.size() < 3)
            return;
        Pixel previous = rounded(polygon.back());
        for (const Point corner : polygon) {
            Pixel upper = rounded(corner);
            Pixel lower = std::exchange(previous, upper);
            if (upper.y == lower.y)
                continue;
            if (upper.y > lower.y)
                std::swap(upper, lower);
            m_waiting.push_back(static_cast<std::uint64_t>(upper.y + coordinateLimit) << 32 | m_edges.size());
            m_edges.push_back({Line::through(upper, lower), upper.y, lower.y,
                               static_cast<Index>(m_inside.size()), isObstacle});
        }
        m_inside.push_back(0);
    }

    [[nodiscard]] const Edge *nextWaiting() const
    {
        return m_started < m_waiting.size() ? &m_edges[static_cast<Index>(m_waiting[m_started])] : nullptr;
    }

    [[nodiscard]] Fraction nextStop() const
    {
        int corner = nextWaiting() ? nextWaiting()->top : coordinateLimit;
        for (const Edge *edge : m_active)
            corner = std::min(corner, edge->bottom);
        Fraction stop{corner, 1};
        // The first crossing is between neighbours.
        for (std::size_t i = 1; i < m_active.size(); ++i) {
            const Line &left = m_active[i - 1]->line;
            const Line &right = m_active[i]->line;
            if (compareSlopes(left, right) > 0 && compareAt(left, right, stop) > 0) {
                const Vertex vertex = crossing(left, right);
                stop = {vertex.y, vertex.w};
            }
        }
        return stop;
    }

    /// Leaves the edges of the slab below the sweep line, from left to right.
    void updateActiveEdges()
    {
        const double y = m_y.value();
        std::erase_if(m_active, [y](const Edge *edge) { return edge->bottom <= y; });
        for (; nextWaiting() && nextWaiting()->top <= y; ++m_started)
            m_active.push_back(nextWaiting());

        const auto precedes = [this](const Edge *a, const Edge *b) {
            const int order = compareAt(a->line, b->line, m_y);
            return order != 0 ? order < 0 : compareSlopes(a->line, b->line) < 0;
        };
        // An insertion sort, because few edges are out of place.
        for (auto edge = m_active.begin(); edge != m_active.end(); ++edge) {
            if (edge != m_active.begin() && precedes(*edge, edge[-1]))
                std::rotate(std::upper_bound(m_active.begin(), edge, *edge, precedes), edge, edge + 1);
        }
    }

    /// Finds the walkable spans of the slab.
    void findSpans()
    {
        m_spans.clear();
        int floors = 0;
        int obstacles = 0;
        bool wasWalkable = false;
        for (std::size_t i = 0; i < m_active.size(); ++i) {
            const Edge &edge = *m_active[i];
            m_inside[edge.polygon] ^= 1;
            (edge.ofObstacle ? obstacles : floors) += m_inside[edge.polygon] ? 1 : -1;
            // Edges that coincide count as one. This regularizes the area: no span or gap is without width.
            if (i + 1 < m_active.size() && coincide(edge.line, m_active[i + 1]->line))
                continue;
            const bool walkable = floors > 0 && obstacles == 0;
            if (walkable && !wasWalkable)
                m_spans.push_back({edge.line, edge.line});
            else if (wasWalkable && !walkable)
                m_spans.back()[Right] = edge.line;
            wasWalkable = walkable;
        }
    }

    /// A span extends the trapezoid above it if that has the same walls. Otherwise it begins a new one.
    void joinSpans()
    {
        std::vector<Trapezoid> &trapezoids = m_mesh.trapezoids;
        const double y = m_y.value();
        std::swap(m_above, m_below);
        m_below.clear();
        for (const Index index : m_above)
            trapezoids[index].y[Down] = y;

        std::size_t first = 0;
        for (const Walls &span : m_spans) {
            const auto wallsAbove = [&](std::size_t i) -> const Walls & {
                return trapezoids[m_above[i]].walls;
            };
            while (first < m_above.size() && compareAt(wallsAbove(first)[Right], span[Left], m_y) <= 0)
                ++first;
            if (first < m_above.size() && coincide(wallsAbove(first)[Left], span[Left])
                && coincide(wallsAbove(first)[Right], span[Right])) {
                m_below.push_back(m_above[first++]);
                continue;
            }
            m_below.push_back(static_cast<Index>(trapezoids.size()));
            trapezoids.push_back({span, {y, y}, {}});
            if (!hasWidth(span))
                continue;
            for (std::size_t i = first; i < m_above.size() && hasWidth({wallsAbove(i)[Left], span[Right]});
                 ++i) {
                if (hasWidth(wallsAbove(i)))
                    addPortal(m_above[i], m_below.back());
            }
        }
    }

    [[nodiscard]] bool hasWidth(const Walls &walls) const
    {
        return compareAt(walls[Left], walls[Right], m_y) < 0;
    }

    void addPortal(Index above, Index below)
    {
        Trapezoid &upper = m_mesh.trapezoids[above];
        Trapezoid &lower = m_mesh.trapezoids[below];
        append(upper.portals[Down], static_cast<Index>(m_mesh.portals.size()));
        append(lower.portals[Up], static_cast<Index>(m_mesh.portals.size()));
        m_mesh.portals.push_back({{above, below},
                                  {portalEnd(upper.walls[Left], lower.walls[Left], Left),
                                   portalEnd(upper.walls[Right], lower.walls[Right], Right)}});
    }

    [[nodiscard]] PortalEnd portalEnd(const Line &upper, const Line &lower, Side side) const
    {
        const int inwards = side == Left ? 1 : -1;
        if (coincide(upper, lower)) {
            const double y = m_y.value();
            const double x = (static_cast<double>(upper.offset) + y * upper.dx) / upper.dy;
            return {.vertex = {.point = {x - inwards * 0.001, y}}, .hasWall = {true, true}};
        }
        const int overhang = inwards * compareAt(upper, lower, m_y);
        return {.vertex = vertexOn(overhang > 0 ? upper : lower),
                .isVertex = true,
                .isReflex = overhang != 0 || inwards * compareSlopes(upper, lower) > 0,
                .hasWall = {overhang >= 0, overhang <= 0}};
    }

    /// Where \a wall begins or ends on the sweep line.
    [[nodiscard]] Vertex vertexOn(const Line &wall) const
    {
        // Between two rows, that can only be at a crossing. Taking it from there keeps the numbers small.
        if (m_y.denominator != 1) {
            for (const Edge *edge : m_active) {
                if (compareSlopes(wall, edge->line) != 0 && compareAt(wall, edge->line, m_y) == 0)
                    return crossing(wall, edge->line);
            }
        }
        return Vertex::of(wall.offset + m_y.numerator * wall.dx, m_y.numerator * wall.dy, wall.dy);
    }

    std::vector<Edge> m_edges;
    std::vector<std::uint64_t>
        m_waiting; ///< Each edge's top in the high half, and its index in the low half.
    std::size_t m_started = 0;
    std::vector<const Edge *> m_active;
    std::vector<std::uint8_t> m_inside; ///< By polygon, for the even-odd rule.
    Fraction m_y;
    std::vector<Walls> m_spans;
    std::vector<Index> m_above; ///< The trapezoids that touch the sweep line, from left to right.
    std::vector<Index> m_below;
    Mesh m_mesh;
};

} // namespace

Mesh decompose(std::span<const Polygon> floors, std::span<const Polygon> obstacles)
{
    return Sweep(floors, obstacles).run();
}

} // namespace latchkey::walkmesh

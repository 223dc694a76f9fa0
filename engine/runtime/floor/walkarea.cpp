#include "floor/walkarea.h"

namespace latchkey {

WalkArea::WalkArea(std::span<const Polygon> floors, std::span<const Polygon> obstacles)
    : m_mesh(walkmesh::decompose(floors, obstacles))
    , m_footholds(m_mesh)
{}

std::size_t WalkArea::partCount() const
{
    return m_footholds.partCount();
}

std::optional<WalkArea::Part> WalkArea::partAt(Point point) const
{
    const auto location = m_footholds.locate(m_mesh, point);
    return location ? std::optional(m_footholds.partOf(*location)) : std::nullopt;
}

std::optional<Point> WalkArea::nearest(Point point) const
{
    return m_footholds.nearest(m_mesh, point, std::nullopt);
}

Point WalkArea::nearest(Point point, Part part) const
{
    return m_footholds.nearest(m_mesh, point, part).value_or(point);
}

std::vector<Point> WalkArea::path(Point from, Point to) const
{
    const auto start = m_footholds.locate(m_mesh, from);
    const auto target = m_footholds.locate(m_mesh, to);
    if (!start || !target || m_footholds.partOf(*start) != m_footholds.partOf(*target))
        return {};
    if (from == to)
        return {from};
    return m_pathfinder.path(m_mesh, *start, *target);
}

int WalkArea::top() const
{
    return m_footholds.top();
}

int WalkArea::bottom() const
{
    return m_footholds.bottom();
}

std::span<const WalkArea::Run> WalkArea::row(int y) const
{
    if (y < top() || y >= bottom())
        return {};
    m_rows.resize(bottom() - top());
    std::vector<Run> &runs = m_rows[y - top()];
    if (runs.empty())
        runs = m_footholds.row(m_mesh, y);
    return runs;
}

} // namespace latchkey

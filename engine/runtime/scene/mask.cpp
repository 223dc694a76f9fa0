#include "scene/mask.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace latchkey {

namespace {

constexpr int never = std::numeric_limits<int>::max();

std::vector<int> combinedEdges(std::span<const int> ours, std::span<const int> theirs,
                               bool (*keeps)(bool, bool))
{
    std::vector<int> edges;
    for (std::size_t our = 0, their = 0; our < ours.size() || their < theirs.size();) {
        const int x =
            std::min(our < ours.size() ? ours[our] : never, their < theirs.size() ? theirs[their] : never);
        while (our < ours.size() && ours[our] == x)
            ++our;
        while (their < theirs.size() && theirs[their] == x)
            ++their;
        if (keeps(our % 2 == 1, their % 2 == 1) != (edges.size() % 2 == 1))
            edges.push_back(x);
    }
    return edges;
}

/// The first pixel whose centre is at or after \a coordinate.
int pixelFrom(double coordinate, int lowest, int highest)
{
    return static_cast<int>(std::clamp<double>(std::ceil(coordinate - 0.5), lowest, highest));
}

} // namespace

PixelBox PixelBox::around(const Rect &rect)
{
    if (rect.isEmpty() || !std::isfinite(rect.right() + rect.bottom()))
        return {};
    const auto whole = [](double number) {
        constexpr double furthest = 1e7;
        return static_cast<int>(std::clamp(number, -furthest, furthest));
    };
    return {whole(std::floor(rect.x)), whole(std::floor(rect.y)), whole(std::ceil(rect.right())),
            whole(std::ceil(rect.bottom()))};
}

PixelBox PixelBox::intersected(const PixelBox &other) const
{
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

PixelBox PixelBox::united(const PixelBox &other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Mask::Mask(const PixelBox &box)
{
    if (!box.isEmpty())
        append(box.top, box.bottom, {box.left, box.right});
}

Mask::Mask(std::span<const Point> polygon, const PixelBox &clip)
{
    for (int row = clip.top; row < clip.bottom && !clip.isEmpty();) {
        const double y = row + 0.5;
        std::vector<int> crossings;
        // Between upright sides, all rows down to the next corner are alike.
        int end = clip.bottom;
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const Point from = polygon[at];
            const Point to = polygon[(at + 1) % polygon.size()];
            if (from.y > y)
                end = std::min(end, pixelFrom(from.y, row + 1, clip.bottom));
            if ((from.y > y) == (to.y > y))
                continue;
            const double x = from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
            crossings.push_back(pixelFrom(std::isnan(x) ? 0 : x, clip.left, clip.right));
            end = from.x == to.x ? end : row + 1;
        }
        std::ranges::sort(crossings);
        append(row, end, combinedEdges(crossings, {}, [](bool inside, bool) { return inside; }));
        row = end;
    }
}

void Mask::append(int top, int bottom, std::vector<int> edges)
{
    if (!m_bands.empty() && m_bands.back().bottom == top && m_bands.back().edges == edges)
        m_bands.back().bottom = bottom;
    else if (!edges.empty())
        m_bands.push_back({top, bottom, std::move(edges)});
}

bool Mask::contains(Point point) const
{
    const auto band =
        std::ranges::partition_point(m_bands, [&](const Band &it) { return it.bottom <= point.y; });
    if (band == m_bands.end() || point.y < band->top)
        return false;
    return std::ranges::count_if(band->edges, [&](int edge) { return edge <= point.x; }) % 2 == 1;
}

std::int64_t Mask::area() const
{
    std::int64_t area = 0;
    for (const Band &band : m_bands) {
        for (std::size_t at = 0; at < band.edges.size(); at += 2)
            area += PixelBox{band.edges[at], band.top, band.edges[at + 1], band.bottom}.area();
    }
    return area;
}

Point Mask::innerPoint() const
{
    const auto room = [](const PixelBox &box) {
        return std::pair(std::min(box.right - box.left, box.bottom - box.top), box.area());
    };
    PixelBox best;
    for (const Band &band : m_bands) {
        for (std::size_t at = 0; at < band.edges.size(); at += 2)
            best =
                std::ranges::max(best, {band.edges[at], band.top, band.edges[at + 1], band.bottom}, {}, room);
    }
    const auto middle = [](int from, int to) {
        return to - from > 1 ? std::floor((from + to) / 2.0) : from + 0.5;
    };
    return {middle(best.left, best.right), middle(best.top, best.bottom)};
}

Mask Mask::operator|(const Mask &other) const
{
    return combined(other, [](bool ours, bool theirs) { return ours || theirs; });
}

Mask Mask::operator&(const Mask &other) const
{
    return combined(other, [](bool ours, bool theirs) { return ours && theirs; });
}

Mask Mask::operator-(const Mask &other) const
{
    return combined(other, [](bool ours, bool theirs) { return ours && !theirs; });
}

Mask Mask::combined(const Mask &other, bool (*keeps)(bool, bool)) const
{
    // Gives the edges of the row y, and the row at which they next change.
    const auto rowOf = [](std::span<const Band> &bands, int y) -> std::pair<std::span<const int>, int> {
        while (!bands.empty() && bands.front().bottom <= y)
            bands = bands.subspan(1);
        if (bands.empty() || bands.front().top > y)
            return {{}, bands.empty() ? never : bands.front().top};
        return {bands.front().edges, bands.front().bottom};
    };
    Mask result;
    std::span<const Band> ours = m_bands;
    std::span<const Band> theirs = other.m_bands;
    for (int y = std::numeric_limits<int>::min(); y != never;) {
        const auto [ourEdges, ourEnd] = rowOf(ours, y);
        const auto [theirEdges, theirEnd] = rowOf(theirs, y);
        const int end = std::min(ourEnd, theirEnd);
        result.append(y, end, combinedEdges(ourEdges, theirEdges, keeps));
        y = end;
    }
    return result;
}

} // namespace latchkey

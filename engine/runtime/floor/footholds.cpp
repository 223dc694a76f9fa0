#include "floor/footholds.h"

#include <algorithm>
#include <limits>

namespace latchkey::walkmesh {

namespace {

/// Packs two coordinates into 32 bits that sort by \a major first.
std::uint64_t packed(int major, int minor)
{
    return static_cast<std::uint64_t>(major + coordinateLimit) << 16
           | static_cast<std::uint64_t>(minor + coordinateLimit);
}

int unpacked(std::uint64_t bits)
{
    return static_cast<int>(bits & 0xffff) - coordinateLimit;
}

/// The place of \a pixel in reading order.
std::uint64_t rank(Pixel pixel)
{
    return packed(pixel.y, pixel.x);
}

int roundedUp(double value)
{
    return static_cast<int>(std::ceil(value));
}

int roundedDown(double value)
{
    return static_cast<int>(std::floor(value));
}

/// The first and the last column of \a trapezoid in the row \a y. They are crossed if it has no pixel there.
std::array<int, 2> columns(const Trapezoid &trapezoid, int y)
{
    return {roundedUp(trapezoid.walls[Left].xAt(y)), roundedDown(trapezoid.walls[Right].xAt(y))};
}

/// How many separate sectors of the area meet in \a pixel. Each portal there joins two trapezoids into one.
int sectorsAt(const Mesh &mesh, std::span<const Index> candidates, Pixel pixel)
{
    int sectors = 0;
    for (const Index index : candidates) {
        const Trapezoid &trapezoid = mesh.trapezoids[index];
        if (!trapezoid.contains(pixel))
            continue;
        ++sectors;
        for (Index portal = trapezoid.portals[Down].begin; portal < trapezoid.portals[Down].end; ++portal)
            sectors -= mesh.trapezoids[mesh.portals[portal].trapezoids[Down]].contains(pixel);
    }
    return sectors;
}

/// The squared distance from \a point to a rectangle.
double squaredDistance(Point point, double left, double right, double top, double bottom)
{
    const double across = std::max(0.0, std::max(left - point.x, point.x - right));
    const double down = std::max(0.0, std::max(top - point.y, point.y - bottom));
    return across * across + down * down;
}

} // namespace

/// The nearest foothold so far.
struct Footholds::Candidate
{
    Point target;
    std::optional<Pixel> pixel;
    double distance = std::numeric_limits<double>::infinity(); ///< Squared.

    void consider(Pixel other)
    {
        const double its = squaredDistance(target, other.x, other.x, other.y, other.y);
        if (its < distance || (its == distance && rank(other) < rank(*pixel))) {
            pixel = other;
            distance = its;
        }
    }
    /// The margin is far above the rounding error of a bound.
    [[nodiscard]] bool beats(double lowerBound) const { return lowerBound > distance + 0.01; }
};

Footholds::Footholds(const Mesh &mesh)
{
    m_pieces.reserve(mesh.trapezoids.size());
    for (const Trapezoid &trapezoid : mesh.trapezoids) {
        const int first = roundedUp(trapezoid.y[Up]);
        const int last = roundedDown(trapezoid.y[Down]);
        const auto &[left, right] = trapezoid.walls;
        m_pieces.push_back({first, last, std::min(left.xAt(first), left.xAt(last)),
                            std::max(right.xAt(first), right.xAt(last))});
    }
    if (m_pieces.empty())
        return;
    fillBands();
    findPinches(mesh);
    trimToFootholds(mesh);
    numberParts(mesh);
}

void Footholds::fillBands()
{
    m_bandsTop = m_pieces.front().firstRow;
    int height = 0;
    for (const Piece &piece : m_pieces)
        height = std::max(height, piece.lastRow - m_bandsTop);
    const int mostBands = std::min(static_cast<int>(m_pieces.size() / 8) + 1, 128);
    while (height >> m_bandShift >= mostBands)
        ++m_bandShift;
    m_bands.resize((height >> m_bandShift) + 1);
    for (Index index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = m_pieces[index];
        if (piece.firstRow > piece.lastRow)
            continue;
        const int last = (piece.lastRow - m_bandsTop) >> m_bandShift;
        for (int band = (piece.firstRow - m_bandsTop) >> m_bandShift; band <= last; ++band)
            m_bands[band].push_back(index);
    }
}

/// Of two sectors that meet, one is narrower than 180 degrees. So every pinch is a corner of a trapezoid.
void Footholds::findPinches(const Mesh &mesh)
{
    for (const Trapezoid &trapezoid : mesh.trapezoids) {
        for (const double y : trapezoid.y) {
            const int row = static_cast<int>(y);
            if (row != y)
                continue;
            for (const Line &wall : trapezoid.walls) {
                const Pixel corner{static_cast<int>(wall.xAt(row)), row};
                if (wall.side(corner) == 0 && sectorsAt(mesh, trapezoidsNear(row), corner) > 1)
                    m_pinches.push_back(rank(corner));
            }
        }
    }
    std::ranges::sort(m_pinches);
}

void Footholds::trimToFootholds(const Mesh &mesh)
{
    for (Index index = 0; index < m_pieces.size(); ++index) {
        const Trapezoid &trapezoid = mesh.trapezoids[index];
        Piece &piece = m_pieces[index];
        for (; piece.firstRow <= piece.lastRow; ++piece.firstRow) {
            piece.firstFoothold = firstInRow(trapezoid, piece.firstRow);
            if (piece.firstFoothold)
                break;
        }
        while (piece.lastRow > piece.firstRow && !firstInRow(trapezoid, piece.lastRow))
            --piece.lastRow;
    }
}

/// Floods the mesh from each trapezoid that has no part yet, in the order of their first footholds.
void Footholds::numberParts(const Mesh &mesh)
{
    constexpr Index unnumbered = std::numeric_limits<Index>::max();
    std::vector<std::uint64_t> seeds;
    for (Index index = 0; index < m_pieces.size(); ++index) {
        Piece &piece = m_pieces[index];
        piece.part = unnumbered;
        if (!piece.firstFoothold)
            continue;
        m_top = seeds.empty() ? piece.firstRow : std::min(m_top, piece.firstRow);
        m_bottom = seeds.empty() ? piece.lastRow + 1 : std::max(m_bottom, piece.lastRow + 1);
        seeds.push_back(rank(*piece.firstFoothold) << 32 | index);
    }
    std::ranges::sort(seeds);

    std::vector<Index> pending;
    const auto reach = [&](Index index) {
        if (m_pieces[index].part == unnumbered) {
            m_pieces[index].part = m_partCount;
            pending.push_back(index);
        }
    };
    for (const std::uint64_t seed : seeds) {
        reach(static_cast<Index>(seed));
        if (pending.empty())
            continue;
        while (!pending.empty()) {
            const Trapezoid &trapezoid = mesh.trapezoids[pending.back()];
            pending.pop_back();
            for (const Direction direction : {Up, Down}) {
                const IndexRange portals = trapezoid.portals[direction];
                for (Index portal = portals.begin; portal < portals.end; ++portal)
                    reach(mesh.portals[portal].trapezoids[direction]);
            }
        }
        ++m_partCount;
    }
}

std::span<const Index> Footholds::trapezoidsNear(int y) const
{
    const auto band = static_cast<std::size_t>((y - m_bandsTop) >> m_bandShift);
    return band < m_bands.size() ? m_bands[band] : std::span<const Index>();
}

bool Footholds::isPinch(Pixel pixel) const
{
    return std::ranges::binary_search(m_pinches, rank(pixel));
}

std::optional<Pixel> Footholds::firstInRow(const Trapezoid &trapezoid, int y) const
{
    const auto [left, right] = columns(trapezoid, y);
    for (int x = left; x <= right; ++x) {
        if (!isPinch({x, y}))
            return Pixel{x, y};
    }
    return std::nullopt;
}

std::optional<Location> Footholds::locate(const Mesh &mesh, Point point) const
{
    const Point within = clamped(point);
    Location location{{static_cast<int>(within.x), static_cast<int>(within.y)}};
    if (location.pixel.point() != point || isPinch(location.pixel))
        return std::nullopt;
    for (const Index index : trapezoidsNear(location.pixel.y)) {
        if (mesh.trapezoids[index].contains(location.pixel))
            location.found[location.count++] = index;
    }
    return location.count > 0 ? std::optional(location) : std::nullopt;
}

/// Branch and bound over the trapezoids.
std::optional<Point> Footholds::nearest(const Mesh &mesh, Point point, std::optional<Index> part) const
{
    if (const auto location = locate(mesh, point); location && (!part || partOf(*location) == *part))
        return location->pixel.point();

    const auto counts = [part](const Piece &piece) {
        return piece.firstFoothold && (!part || piece.part == *part);
    };
    Candidate best{clamped(point)};
    for (const Piece &piece : m_pieces) {
        if (counts(piece))
            best.consider(*piece.firstFoothold);
    }
    for (Index index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = m_pieces[index];
        if (counts(piece)
            && !best.beats(
                squaredDistance(best.target, piece.left, piece.right, piece.firstRow, piece.lastRow)))
            improve(best, mesh.trapezoids[index], piece);
    }
    return best.pixel ? std::optional(best.pixel->point()) : std::nullopt;
}

void Footholds::improve(Candidate &best, const Trapezoid &trapezoid, const Piece &piece) const
{
    // The distance to a row of the trapezoid is a convex function of y. Bisection finds its minimum.
    const auto distanceTo = [&](int y) {
        return squaredDistance(best.target, trapezoid.walls[Left].xAt(y), trapezoid.walls[Right].xAt(y), y,
                               y);
    };
    int start = piece.firstRow;
    for (int last = piece.lastRow; start < last;) {
        const int middle = start + (last - start) / 2;
        if (distanceTo(middle + 1) < distanceTo(middle))
            start = middle + 1;
        else
            last = middle;
    }

    const int column = roundedUp(best.target.x - 0.5);
    for (const int step : {-1, 1}) {
        for (int y = step < 0 ? start : start + 1;
             y >= piece.firstRow && y <= piece.lastRow && !best.beats(distanceTo(y)); y += step) {
            const auto [left, right] = columns(trapezoid, y);
            if (left > right)
                continue;
            for (const int sideways : {-1, 1}) {
                int x = std::clamp(column, left, right);
                while (x >= left && x <= right && isPinch({x, y}))
                    x += sideways;
                if (x >= left && x <= right)
                    best.consider({x, y});
            }
        }
    }
}

std::vector<Footholds::Run> Footholds::row(const Mesh &mesh, int y) const
{
    std::vector<std::uint64_t> stretches;
    for (const Index index : trapezoidsNear(y)) {
        const Piece &piece = m_pieces[index];
        if (y < piece.firstRow || y > piece.lastRow)
            continue;
        const auto [left, right] = columns(mesh.trapezoids[index], y);
        for (int x = left; x <= right;) {
            const auto pinch = std::ranges::lower_bound(m_pinches, rank({x, y}));
            const int end =
                pinch != m_pinches.end() && *pinch <= rank({right, y}) ? unpacked(*pinch) : right + 1;
            if (x < end)
                stretches.push_back(packed(x, end - 1) << 32 | piece.part);
            x = end + 1;
        }
    }
    std::ranges::sort(stretches);

    std::vector<Run> runs;
    for (const std::uint64_t stretch : stretches) {
        const Run run{unpacked(stretch >> 48), unpacked(stretch >> 32), static_cast<Index>(stretch)};
        if (!runs.empty() && runs.back().part == run.part && run.left <= runs.back().right + 1)
            runs.back().right = std::max(runs.back().right, run.right);
        else
            runs.push_back(run);
    }
    return runs;
}

} // namespace latchkey::walkmesh

#include "verify/floors/pieces.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace latchkey::proving {

namespace {

using Run = Partition::Run;

constexpr std::size_t mostIslets = 500;
constexpr std::size_t mostTriesForAnIslet = 16;

/// Calls \a accept with each pixel of \a one and each of its eight neighbours in \a other, until it returns
/// true. It begins in the middle, so that a detour keeps clear of the borders.
bool anyStride(const Run &one, const Run &other, const std::function<bool(Pieces::Stride)> &accept)
{
    const int first = std::max(one.left, other.left - 1);
    const int count = std::min(one.right, other.right + 1) - first + 1;
    for (int tried = 0; tried < count; ++tried) {
        const int x = first + (count / 2 + tried) % count;
        for (const int beside : {x, x - 1, x + 1}) {
            if (beside >= other.left && beside <= other.right && accept({one.at(x), other.at(beside)}))
                return true;
        }
    }
    return false;
}

Pieces::Stride shortestStride(const Run &one, const Run &other)
{
    const int x = std::clamp(other.left, one.left, one.right);
    return {one.at(x), other.at(std::clamp(x, other.left, other.right))};
}

} // namespace

bool isStraight(const WalkArea &area, Pieces::Stride stride)
{
    return stride.first == stride.second || area.path(stride.first, stride.second).size() == 2;
}

Pieces::Pieces(const Ground &ground, const Partition &zones)
{
    const WalkArea &area = ground.area();
    Partition parts;
    for (int y = area.top(); y < area.bottom(); ++y) {
        for (const WalkArea::Run &run : area.row(y))
            parts.add({y, run.left, run.right, run.part});
    }
    if (zones.runs().empty()) {
        m_pieces = std::move(parts);
        return;
    }
    // Until labelPieces(), a label stands for a part and a set of zones.
    const Partition cut = parts.refinedBy(zones);
    for (const Run &run : cut.runs()) {
        if (parts.find(run.at(run.left)))
            addStraight(area, run);
    }
    DisjointSets islets(m_pieces.runs().size());
    linkNeighbours(area, islets);
    linkIslets(ground, islets);
    labelPieces();
    for (const Link &link : std::vector(m_links))
        m_links.push_back({link.to, link.from, {link.stride.second, link.stride.first}});
    std::ranges::stable_sort(m_links, {}, &Link::to);
}

// An obstacle that is thinner than a pixel may stand between two footholds of a run.
void Pieces::addStraight(const WalkArea &area, Run run)
{
    if (isStraight(area, {run.at(run.left), run.at(run.right)})) {
        m_pieces.add(run);
        return;
    }
    const int middle = run.left + (run.right - run.left) / 2;
    addStraight(area, {run.y, run.left, middle, run.label});
    addStraight(area, {run.y, middle + 1, run.right, run.label});
}

/// An *islet* is a set of runs that single steps join.
void Pieces::linkNeighbours(const WalkArea &area, DisjointSets &islets)
{
    const std::vector<Run> &runs = m_pieces.runs();
    for (std::size_t one = 0; one < runs.size(); ++one) {
        for (std::size_t other = one + 1; other < runs.size() && runs[other].y <= runs[one].y + 1; ++other) {
            anyStride(runs[one], runs[other], [&](Stride stride) {
                if (!isStraight(area, stride))
                    return false;
                islets.unite(one, other);
                if (runs[one].label == runs[other].label)
                    m_links.push_back({one, other, stride});
                else
                    m_borders.emplace_back(one, other);
                return true;
            });
        }
    }
}

// Where a floor tapers to less than a pixel, its footholds do not touch, though a walk joins them.
void Pieces::linkIslets(const Ground &ground, DisjointSets &islets)
{
    const std::vector<Run> &runs = m_pieces.runs();
    for (std::size_t linked = 0; m_isComplete; ++linked) {
        std::map<std::optional<WalkArea::Part>, std::map<std::size_t, std::size_t>> sizes;
        for (std::size_t run = 0; run < runs.size(); ++run)
            ++sizes[ground.area().partAt(runs[run].at(runs[run].left))][islets.find(run)];
        const auto split =
            std::ranges::find_if(sizes, [](const auto &part) { return part.second.size() > 1; });
        if (split == sizes.end())
            return;
        const auto smallest =
            std::ranges::min_element(split->second, {}, [](const auto &islet) { return islet.second; });
        m_isComplete = linked < mostIslets && linkIslet(ground, islets, smallest->first);
    }
}

/// Joins \a islet to one of the nearest runs of its part, if a walk that is harmless or straight leads there.
bool Pieces::linkIslet(const Ground &ground, DisjointSets &islets, std::size_t islet)
{
    const std::vector<Run> &runs = m_pieces.runs();
    const auto partOf = [&](std::size_t run) { return ground.area().partAt(runs[run].at(runs[run].left)); };
    std::vector<std::size_t> own;
    std::vector<std::size_t> others;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (partOf(run) == partOf(islet))
            (islets.find(run) == islet ? own : others).push_back(run);
    }
    std::multimap<double, Link> nearest;
    for (const std::size_t from : own) {
        for (const std::size_t to : others) {
            const Stride stride = shortestStride(runs[from], runs[to]);
            nearest.emplace((stride.second - stride.first).length(), Link{from, to, stride});
            if (nearest.size() > mostTriesForAnIslet)
                nearest.erase(std::prev(nearest.end()));
        }
    }
    for (const auto &[distance, link] : nearest) {
        const auto [here, there] = link.stride;
        if (runs[link.from].label != runs[link.to].label && isStraight(ground.area(), link.stride))
            m_leaps.push_back(link.stride);
        else if (!ground.route(here, there).zone && !ground.route(there, here).zone)
            m_links.push_back(link);
        else
            continue;
        return islets.unite(link.from, link.to);
    }
    return false;
}

void Pieces::labelPieces()
{
    std::vector<Run> runs = std::exchange(m_pieces, {}).runs();
    DisjointSets pieces(runs.size());
    for (const Link &link : m_links)
        pieces.unite(link.from, link.to);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        runs[run].label = pieces.find(run) == run ? m_pieces.labelCount() : runs[pieces.find(run)].label;
        m_pieces.add(runs[run]);
    }
}

void Pieces::forEachCrossing(const std::function<void(Stride)> &visit) const
{
    const auto visitBothWays = [&](Stride stride) {
        visit(stride);
        visit({stride.second, stride.first});
        return false;
    };
    for (const auto &[one, other] : m_borders)
        anyStride(m_pieces.runs()[one], m_pieces.runs()[other], visitBothWays);
    std::ranges::for_each(m_leaps, visitBothWays);
}

// A breadth-first search over the runs gives a trail of small steps, which string pulling then shortens.
std::vector<Point> Pieces::detour(const Ground &ground, Point from, Point to) const
{
    const auto isFree = [&](Point start, Point end) { return !ground.route(start, end).zone; };
    const std::optional<std::size_t> first = m_pieces.find(from);
    const std::optional<std::size_t> last = m_pieces.find(to);
    if (!first || !last || isFree(from, to))
        return {to};

    std::vector<const Link *> onwards(m_pieces.runs().size());
    std::vector<std::size_t> reached{*last};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Link &link : std::ranges::equal_range(m_links, reached[next], {}, &Link::to)) {
            if (link.from != *last && !onwards[link.from]) {
                onwards[link.from] = &link;
                reached.push_back(link.from);
            }
        }
    }
    std::vector<Point> trail;
    for (const Link *link = onwards[*first]; link; link = onwards[link->to])
        trail.insert(trail.end(), {link->stride.first, link->stride.second});
    trail.push_back(to);

    std::vector<Point> walks;
    for (std::size_t near = 0; near < trail.size(); ++near) {
        // Bisection finds some far point in sight. The next one always is.
        for (std::size_t far = trail.size(), tried = far - 1; tried > near; tried = near + (far - near) / 2)
            (isFree(from, trail[tried]) ? near : far) = tried;
        if (trail[near] != from)
            walks.push_back(from = trail[near]);
    }
    return walks;
}

} // namespace latchkey::proving

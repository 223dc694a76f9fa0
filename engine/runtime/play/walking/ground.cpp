#include "play/walking/ground.h"

#include "floor/polygons.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace latchkey {

namespace {

/// Building an area costs far more than most steps. The cache is keyed by the corners of the shapes, so that
/// a Story can stay immutable, and each thread has its own, so that it needs no lock.
std::shared_ptr<const WalkArea> areaOf(const Story &story, std::span<const ThingId> shapes)
{
    constexpr std::size_t mostKept = 2048;
    thread_local std::unordered_map<std::string, std::shared_ptr<const WalkArea>> areas;

    std::string key;
    for (const ThingId shape : shapes) {
        const Polygon &corners = story.things[shape].polygon;
        const auto count = std::bit_cast<std::array<char, sizeof(std::size_t)>>(corners.size());
        key += static_cast<char>(story.things[shape].kind);
        key.append(count.begin(), count.end());
        key.append(reinterpret_cast<const char *>(corners.data()), std::span(corners).size_bytes());
    }
    if (const auto known = areas.find(key); known != areas.end())
        return known->second;

    std::vector<Polygon> floors;
    std::vector<Polygon> obstacles;
    for (const ThingId shape : shapes)
        (story.things[shape].kind == ThingKind::Floor ? floors : obstacles)
            .push_back(story.things[shape].polygon);
    if (areas.size() == mostKept)
        areas.clear();
    return areas[std::move(key)] = std::make_shared<const WalkArea>(floors, obstacles);
}

double lengthOf(std::span<const Point> path)
{
    double length = 0;
    for (std::size_t corner = 1; corner < path.size(); ++corner)
        length += (path[corner] - path[corner - 1]).length();
    return length;
}

} // namespace

Ground::Ground(const Story &story, LocationId location, const std::function<bool(ThingId)> &isActive)
    : m_story(story)
{
    std::vector<ThingId> solid;
    for (const ThingId shape : story.locations[location].shapes) {
        const bool isZone = story.things[shape].kind == ThingKind::Zone;
        if (isActive(shape))
            (isZone ? m_zones : solid).push_back(shape);
        if (isZone || story.things[shape].isSwitched)
            m_borders.push_back(shape);
    }
    m_area = areaOf(story, solid);
}

Ground::Ground(const World &world, LocationId location)
    : Ground(world.story(), location, [&world](ThingId shape) { return world.has(shape, Flag::Active); })
{}

bool Ground::areAlike(Point one, Point other) const
{
    const std::optional<WalkArea::Part> part = area().partAt(one);
    const auto touches = [&](ThingId shape) {
        return polygonsTouch(std::array{one, other}, m_story.things[shape].polygon);
    };
    return part && area().partAt(other) == part
           && (isPlain()
               || (area().path(one, other).size() <= 2 && std::ranges::none_of(m_borders, touches)));
}

std::optional<Point> Ground::snap(Point point) const
{
    const std::optional<Point> foothold = area().nearest(point);
    return foothold && (*foothold - point).length() <= snapDistance ? foothold : std::nullopt;
}

Ground::Route Ground::route(Point from, Point to) const
{
    struct Watch
    {
        ThingId zone;
        Rect box; ///< Only a step within it is worth the exact test.
        bool isInside = false;
    };
    std::vector<Point> path = area().path(from, to);
    const Rect reach = Rect::around(path).grown(1);
    std::vector<Watch> watches;
    for (const ThingId zone : m_zones) {
        const Polygon &polygon = m_story.things[zone].polygon;
        if (const Rect box = Rect::around(polygon).grown(snapDistance); !box.intersected(reach).isEmpty())
            watches.push_back({zone, box, enclosesPixel(polygon, from)});
    }
    const WalkArea::Part part = area().partAt(from).value_or(0);
    for (std::size_t leg = 1; leg < path.size() && !watches.empty(); ++leg) {
        const Point way = path[leg] - path[leg - 1];
        const auto steps = static_cast<int>(std::ceil(std::max(std::abs(way.x), std::abs(way.y))));
        for (int step = 1; step <= steps; ++step) {
            const Point at = path[leg - 1] + way * (static_cast<double>(step) / steps);
            for (auto &[zone, box, isInside] : watches) {
                const bool isNow =
                    box.contains(at) && enclosesPixel(m_story.things[zone].polygon, area().nearest(at, part));
                if (!std::exchange(isInside, isNow) && isNow)
                    return {area().path(from, area().nearest(at, part)), zone};
            }
        }
    }
    return {std::move(path)};
}

Point Ground::onwards(Point from, Point direction) const
{
    constexpr double hop = 6;
    const std::optional<WalkArea::Part> part = area().partAt(from);
    const auto isFree = [&](Point at) {
        return area().partAt(at + direction) == part && area().partAt(at + direction * 2) == part;
    };
    Point at = from;
    if (!part)
        return at;
    if (isFree(at)) {
        while (area().partAt(at + direction) == part)
            at = at + direction;
        return at;
    }
    while (!isFree(at)) {
        const Point next = area().nearest(at + direction * hop, *part);
        const double progress = (next.x - at.x) * direction.x + (next.y - at.y) * direction.y;
        if (progress < 1 || lengthOf(area().path(at, next)) > 3 * hop)
            break;
        at = next;
    }
    return at;
}

ThingId Ground::zoneAt(Point point) const
{
    const auto found = std::ranges::find_if(
        m_zones, [&](ThingId zone) { return polygonContains(m_story.things[zone].polygon, point); });
    return found == m_zones.end() ? ThingId{} : *found;
}

std::optional<Point> Ground::wayInto(ThingId zone, Point from) const
{
    const Polygon &polygon = m_story.things[zone].polygon;
    const Rect box = Rect::around(polygon);
    const std::optional<WalkArea::Part> part = area().partAt(from);
    std::optional<Point> best;
    for (int y = area().top(); y < area().bottom(); ++y) {
        for (const WalkArea::Run &run : area().row(y)) {
            for (int x = run.left; x <= run.right && run.part == part && y >= box.y && y <= box.bottom();
                 ++x) {
                const Point pixel{static_cast<double>(x), static_cast<double>(y)};
                if ((!best || (pixel - from).length() < (*best - from).length()) && box.contains(pixel)
                    && enclosesPixel(polygon, pixel))
                    best = pixel;
            }
        }
    }
    return best;
}

} // namespace latchkey

#include "verify/floors/floorplan.h"

#include "floor/polygons.h"

#include <algorithm>
#include <ranges>

namespace latchkey::proving {

namespace {

constexpr std::size_t mostSwitches = 10;
constexpr FloorPlan::Patch mostPatches = 200;
/// In tests of one pixel against a zone. The limit is reached within a few seconds.
constexpr std::size_t mostWork = 100'000'000;
constexpr std::size_t workOfARun = 50;
constexpr std::size_t workOfALanding = 20;

constexpr Point nowhere{-2.0 * WalkArea::furthest, -2.0 * WalkArea::furthest};

} // namespace

FloorPlan::FloorPlan(const Story &story, LocationId location, std::vector<Switch> switches)
    : m_story(story)
    , m_location(location)
    , m_switches(std::move(switches))
{
    std::ranges::copy_if(story.locations[location].shapes, std::back_inserter(m_zones),
                         [&](ThingId shape) { return story.things[shape].kind == ThingKind::Zone; });
    m_isTooIntricate = !divide();
    if (m_isTooIntricate) {
        m_switches.clear();
        m_pieces.clear();
        m_patches = {};
        m_middles = {nowhere};
        m_landings.assign(1, {});
    } else {
        addStrolls();
        addCrossings();
    }
}

bool FloorPlan::spend(std::size_t work)
{
    m_work += work;
    return m_work <= mostWork;
}

bool FloorPlan::divide()
{
    if (m_switches.size() > mostSwitches)
        return false;
    const Partition zones = cutZones();
    for (Setting setting = 0; setting < settingCount(); ++setting) {
        const Pieces &pieces = m_pieces.emplace_back(groundOf(setting), zones);
        m_patches = m_patches.refinedBy(pieces.partition());
        if (!pieces.isComplete() || !spend(workOfARun * m_patches.runs().size()))
            return false;
    }
    for (Patch before = 0; std::exchange(before, m_patches.labelCount()) != m_patches.labelCount();) {
        if (m_patches.labelCount() > mostPatches || !refineByLandings())
            return false;
    }
    findMiddles();
    return true;
}

Partition FloorPlan::cutZones()
{
    Polygon corners;
    for (const ThingId shape : m_story.locations[m_location].shapes) {
        if (const Thing &floor = m_story.things[shape]; floor.kind == ThingKind::Floor)
            corners.insert(corners.end(), floor.polygon.begin(), floor.polygon.end());
    }
    const Rect floors = Rect::around(corners).grown(1);
    Partition all;
    for (const ThingId zone : m_zones) {
        const Polygon &polygon = m_story.things[zone].polygon;
        const Rect box = Rect::around(polygon).grown(1).intersected(floors);
        if (box.isEmpty() || !spend(static_cast<std::size_t>(box.width * box.height)))
            continue;
        Partition pixels;
        for (int y = static_cast<int>(box.y); y <= box.bottom(); ++y) {
            for (int x = static_cast<int>(box.x); x <= box.right(); ++x) {
                if (const Partition::Run pixel{y, x, x}; enclosesPixel(polygon, pixel.at(x)))
                    pixels.extend(pixel);
            }
        }
        all = all.refinedBy(pixels);
    }
    return all;
}

/// Splits each patch whose pixels land on different ones.
bool FloorPlan::refineByLandings()
{
    findMiddles();
    std::vector<std::vector<bool>> removes;
    removes.reserve(m_patches.labelCount());
    for (Patch patch = 0; patch < m_patches.labelCount(); ++patch)
        removes.push_back(settingsThatRemove(patch));
    m_landings.assign(patchCount(), {});
    for (Patch patch = 0; patch < m_patches.labelCount() && patchCount() > m_patches.labelCount(); ++patch)
        m_landings.back().insert(patch);

    Partition refined = m_patches;
    for (Setting setting = 0; setting < settingCount(); ++setting) {
        const Ground ground = groundOf(setting);
        Partition landings;
        for (const Partition::Run &run : m_patches.runs()) {
            for (int x = run.left; x <= run.right && removes[run.label][setting]; ++x) {
                if (!spend(workOfALanding))
                    return false;
                const Patch landing = patchAt(ground.area().nearest(run.at(x)).value_or(nowhere));
                landings.extend({run.y, x, x, landing});
                m_landings[run.label].insert(landing);
            }
        }
        if (!landings.runs().empty())
            refined = refined.refinedBy(landings);
    }
    // The labels stay as they are if nothing was split, since they are numbered in reading order.
    m_patches = std::move(refined);
    return true;
}

/// The settings without \a patch that can follow one with it. A bridge that is only ever lowered strands
/// nobody.
std::vector<bool> FloorPlan::settingsThatRemove(Patch patch) const
{
    std::vector<bool> isReached(settingCount());
    std::vector<Setting> open;
    std::ranges::copy_if(std::views::iota(Setting{0}, settingCount()), std::back_inserter(open),
                         [&](Setting setting) { return bears(patch, setting); });
    while (!open.empty()) {
        const Setting setting = open.back();
        open.pop_back();
        for (std::size_t at = 0; at < m_switches.size(); ++at) {
            const Setting next = setting ^ (Setting{1} << at);
            if ((next > setting ? m_switches[at].mayTurnOn : m_switches[at].mayTurnOff) && !isReached[next]
                && !bears(patch, next)) {
                isReached[next] = true;
                open.push_back(next);
            }
        }
    }
    return isReached;
}

// A patch's middle is that of its median run, which lies well inside it.
void FloorPlan::findMiddles()
{
    std::vector<std::vector<const Partition::Run *>> runs(m_patches.labelCount());
    for (const Partition::Run &run : m_patches.runs())
        runs[run.label].push_back(&run);
    m_middles.clear();
    for (const std::vector<const Partition::Run *> &own : runs) {
        const Partition::Run &median = *own[own.size() / 2];
        m_middles.push_back(median.at(median.left + (median.right - median.left) / 2));
    }
    if (std::ranges::any_of(std::views::iota(Setting{0}, settingCount()),
                            [this](Setting setting) { return isBare(setting); }))
        m_middles.push_back(nowhere);
    m_landings.resize(m_middles.size());
}

// The patches of each piece need only a spanning tree, which Kruskal's algorithm finds. The settings with the
// fewest patches come first, since their ways are open in most others too.
void FloorPlan::addStrolls()
{
    std::multimap<double, std::pair<Patch, Patch>> pairs;
    for (Patch one = 0; one < patchCount(); ++one) {
        for (Patch other = 0; other < one; ++other)
            pairs.emplace((middleOf(one) - middleOf(other)).length(), std::pair(one, other));
    }
    std::multimap<std::ptrdiff_t, Setting> settings;
    for (Setting setting = 0; setting < settingCount(); ++setting)
        settings.emplace(std::ranges::count_if(m_middles, [&](Point it) { return isFoothold(it, setting); }),
                         setting);

    for (const Setting setting : settings | std::views::values) {
        DisjointSets joined(patchCount());
        for (const Way &way : m_ways) {
            if (way.isOpen[setting] == Truth::Yes)
                joined.unite(way.from, way.to);
        }
        for (const auto &[one, other] : pairs | std::views::values) {
            if (!areJoined(one, other, setting) || !joined.unite(one, other))
                continue;
            for (const auto &[from, to] : {std::pair(one, other), std::pair(other, one)}) {
                TruthTable &isOpen = addWay(from, to).isOpen;
                for (Setting each = 0; each < settingCount(); ++each)
                    isOpen[each] = areJoined(from, to, each) ? Truth::Yes : isOpen[each];
            }
        }
    }
}

void FloorPlan::addCrossings()
{
    for (Setting setting = 0; setting < settingCount(); ++setting) {
        const Ground ground = groundOf(setting);
        m_pieces[setting].forEachCrossing([&](Pieces::Stride stride) {
            const std::tuple key(patchAt(stride.first), patchAt(stride.second), setting);
            if (!m_crossings.contains(key) && isStraight(ground.area(), stride))
                m_crossings.emplace(key, stride);
        });
    }
    for (const Way *last = nullptr; const auto &[key, stride] : m_crossings) {
        const auto [from, to, setting] = key;
        if (!last || last->from != from || last->to != to) {
            Way &way = addWay(from, to);
            std::ranges::copy_if(m_zones, std::back_inserter(way.zones), [&](ThingId zone) {
                const Polygon &polygon = m_story.things[zone].polygon;
                return enclosesPixel(polygon, middleOf(way.to))
                       && !enclosesPixel(polygon, middleOf(way.from));
            });
            last = &way;
        }
        m_ways.back().isOpen[setting] = Truth::Yes;
    }
}

/// The new way starts out shut in every setting in which a hero can be at its start.
FloorPlan::Way &FloorPlan::addWay(Patch from, Patch to)
{
    Way &way = m_ways.emplace_back(Way{from, to});
    for (Setting setting = 0; setting < settingCount(); ++setting)
        way.isOpen.push_back(bears(from, setting) ? Truth::No : Truth::DontCare);
    return way;
}

bool FloorPlan::areJoined(Patch one, Patch other, Setting setting) const
{
    const Partition &pieces = m_pieces[setting].partition();
    const std::optional<Partition::Label> piece = pieces.labelAt(middleOf(one));
    return piece && piece == pieces.labelAt(middleOf(other));
}

Setting FloorPlan::settingOf(const World &world) const
{
    Setting setting = 0;
    for (std::size_t at = 0; at < m_switches.size(); ++at)
        setting |= world.has(m_switches[at].shape, Flag::Active) ? Setting{1} << at : 0;
    return setting;
}

Ground FloorPlan::groundOf(Setting setting) const
{
    return {m_story, m_location, [&](ThingId shape) {
                const auto switched = std::ranges::find(m_switches, shape, &Switch::shape);
                if (switched != m_switches.end())
                    return hasBit(setting, static_cast<std::size_t>(switched - m_switches.begin()));
                const Thing &written = m_story.things[shape];
                return written.kind == ThingKind::Zone || written.flags.has(Flag::Active);
            }};
}

FloorPlan::Patch FloorPlan::patchAt(Point point) const
{
    return m_patches.labelAt(point).value_or(patchCount() - 1);
}

bool FloorPlan::isFoothold(Point point, Setting setting) const
{
    return !m_isTooIntricate && m_pieces[setting].partition().find(point);
}

bool FloorPlan::bears(Patch patch, Setting setting) const
{
    return m_isTooIntricate || isBare(setting) || isFoothold(middleOf(patch), setting);
}

std::vector<Point> FloorPlan::walksTo(const World &world, Point to) const
{
    return m_pieces[settingOf(world)].detour(Ground(world, m_location), world.position(world.hero()), to);
}

std::vector<Point> FloorPlan::walksAlong(const World &world, const Way &way) const
{
    const Setting setting = settingOf(world);
    if (way.isOpen[setting] != Truth::Yes)
        return {};
    if (areJoined(way.from, way.to, setting))
        return walksTo(world, middleOf(way.to));

    // A walk to the middle is what a player would do, so it is tried first.
    const auto zone =
        std::ranges::find_if(way.zones, [&](ThingId it) { return world.has(it, Flag::Active); });
    const Ground::Route direct =
        Ground(world, m_location).route(world.position(world.hero()), middleOf(way.to));
    if (direct.zone == (zone == way.zones.end() ? ThingId{} : *zone) && !direct.path.empty()
        && patchAt(direct.path.back()) == way.to)
        return {middleOf(way.to)};
    const auto [before, after] = m_crossings.at({way.from, way.to, setting});
    std::vector<Point> walks = walksTo(world, before);
    walks.push_back(after);
    return walks;
}

} // namespace latchkey::proving

#include "verify/hits/looks.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

constexpr std::size_t mostLooksOfAThing = 256;
constexpr std::size_t mostKeptLooks = 20'000;
constexpr int longestSide = 16384;
constexpr PixelBox everywhere{0, 0, longestSide, longestSide};

PixelBox boxOf(Size size)
{
    return {0, 0, static_cast<int>(std::ceil(size.width)), static_cast<int>(std::ceil(size.height))};
}

} // namespace

Looks::Looks(const Story &story, std::shared_ptr<Silhouettes> silhouettes)
    : m_story(story)
    , m_silhouettes(std::move(silhouettes))
    , m_mobility(surveyMobility(story))
    , m_specimens(State::initial(story))
{
    m_ranges.resize(m_mobility.size());
    for (const PrototypeId prototype : story.prototypes.ids()) {
        m_specimens.created.push_back({prototype, story.config.start});
        m_specimens.flags.add(story.prototypes[prototype].model.flags);
    }
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            const auto *set = std::get_if<action::SetScenery>(&action.effect);
            if (set && set->part == Scenery::Background)
                m_laterBackgrounds.emplace(set->location, set->file);
        }
    }
}

ThingId Looks::specimenOf(PrototypeId prototype) const
{
    return ThingId::at(m_story.things.size() + prototype.value);
}

ThingId Looks::specimenOf(const State &state, ThingId thing) const
{
    return !thing || m_story.things.contains(thing) ? thing
                                                    : specimenOf(World(m_story, state).prototype(thing));
}

const Thing &Looks::definition(ThingId specimen) const
{
    return World(m_story, m_specimens).definition(specimen);
}

Looks::LookPtr Looks::lookOf(const State &state, ThingId thing)
{
    std::map<PropertyId, Value> changes;
    for (auto entry = state.properties.lower_bound({thing, PropertyId{0}});
         entry != state.properties.end() && entry->first.first == thing; ++entry) {
        if (shapesOutline(entry->first.second))
            changes.emplace(entry->first.second, entry->second);
    }
    return lookOf(specimenOf(state, thing), std::move(changes));
}

Looks::LookPtr Looks::lookOf(ThingId specimen, std::map<PropertyId, Value> changes)
{
    std::string key = std::to_string(specimen.value);
    for (const auto &[property, value] : changes)
        key += '\0' + std::to_string(property.value) + '=' + value.toText();
    if (m_looks.size() > mostKeptLooks)
        m_looks.clear();
    LookPtr &look = m_looks[key];
    if (!look) {
        look = std::make_shared<Look>(Look{m_serials++, specimen, std::move(changes)});
        look->extent = m_silhouettes->extent(worldWith(*look), specimen);
    }
    return look;
}

World Looks::worldWith(const Look &look)
{
    m_specimens.properties.clear();
    for (const auto &[property, value] : look.changes)
        m_specimens.properties[{look.specimen, property}] = value;
    return {m_story, m_specimens};
}

const Silhouette &Looks::silhouetteOf(Look &look)
{
    if (!look.silhouette) {
        const Thing &thing = definition(look.specimen);
        const PixelBox clip = look.extent.box.intersected(stagesOf(fixedLocationOf(thing)).largest);
        look.silhouette =
            clip.isEmpty() ? Silhouette{} : m_silhouettes->silhouette(worldWith(look), look.specimen, clip);
    }
    return *look.silhouette;
}

/// Values that cover every case of \a property, if it only selects among the thing's poses and frames.
std::optional<std::vector<Value>> Looks::everyValue(ThingId specimen, PropertyId property) const
{
    if (property != Property::pose && property != Property::frame)
        return std::nullopt;
    std::vector<Value> values{property == Property::pose ? Value(std::string()) : Value(0.0)};
    for (const Pose &pose : World(m_story, m_specimens).poses(specimen)) {
        if (property == Property::pose)
            values.emplace_back(pose.id);
        // A frame number past the end wraps round for the picture, but keeps the last frame's size. So two
        // rounds cover every case.
        while (property == Property::frame && values.size() < 2 * pose.frames.size())
            values.emplace_back(static_cast<double>(values.size()));
    }
    return values;
}

const Looks::Range &Looks::rangeOf(ThingId specimen)
{
    if (m_ranges[specimen])
        return *m_ranges[specimen];
    Range &range = m_ranges[specimen].emplace(Range());
    std::vector<std::map<PropertyId, Value>> variants(1);
    std::set<PropertyId> unbounded;
    // The picture comes first, since a thing that has none is a placeholder wherever it goes.
    for (const auto &[property, given] : m_mobility[specimen].changes | std::views::reverse) {
        const std::optional<std::vector<Value>> values = given ? given : everyValue(specimen, property);
        if (!values || variants.size() * (values->size() + 1) > mostLooksOfAThing) {
            unbounded.insert(property);
            continue;
        }
        for (std::size_t at = variants.size(); at-- > 0;) {
            for (const Value &value : *values)
                variants.emplace_back(std::map(variants[at]))[property] = value;
        }
    }
    for (std::map<PropertyId, Value> &changes : variants) {
        LookPtr look = lookOf(specimen, std::move(changes));
        range.mayBePlaceholder |= look->extent.isPlaceholder;
        if (!look->extent.isPlaceholder) {
            range.reach = range.reach.united(look->extent.box);
            range.looks.push_back(std::move(look));
        }
    }

    range.stillReach = range.reach;
    for (const auto &[axis, near, far] : {std::tuple(Property::x, &PixelBox::left, &PixelBox::right),
                                          {Property::y, &PixelBox::top, &PixelBox::bottom}}) {
        if (unbounded.erase(axis) == 0 || range.looks.empty())
            continue;
        const Interval bounds = m_mobility[specimen].bounds.at(axis);
        const double written = m_story.initialValue(definition(specimen), axis).toNumber();
        const auto shifted = [&](int edge, double by) {
            return static_cast<int>(std::clamp(edge + by, 0.0, 1.0 * longestSide));
        };
        range.roams = true;
        range.reach.*near = shifted(range.reach.*near, std::fmin(std::floor(bounds.low - written) - 1, 0));
        range.reach.*far = shifted(range.reach.*far, std::fmax(std::ceil(bounds.high - written) + 1, 0));
    }
    range.morphs = std::ranges::any_of(
        unbounded, [&](PropertyId property) { return !range.looks.empty() || property > Property::angle; });
    if (range.morphs)
        range.reach = everywhere;
    return range;
}

Interval Looks::onStage(ThingId specimen, PropertyId axis)
{
    const Thing &thing = definition(specimen);
    const Range &range = rangeOf(specimen);
    const auto change = m_mobility[specimen].changes.find(axis);
    if (range.morphs || thing.walker || change == m_mobility[specimen].changes.end() || change->second)
        return {};
    const PixelBox &box = range.stillReach;
    const PixelBox &stage = stagesOf(fixedLocationOf(thing)).largest;
    const double written = m_story.initialValue(thing, axis).toNumber();
    return axis == Property::x ? Interval{written - box.right - 1, written - box.left + stage.right + 1}
                               : Interval{written - box.bottom - 1, written - box.top + stage.bottom + 1};
}

PixelBox Looks::stageWith(LocationId location, const std::string &background)
{
    if (const std::optional<Size> &fixed = m_story.locations[location].stage; fixed || background.empty())
        return boxOf(fixed.value_or(usualStageSize));
    const std::optional<Size> size = m_silhouettes->pictureSize(background);
    return size ? boxOf(*size) : everywhere;
}

PixelBox Looks::stageOf(const State &state, LocationId location)
{
    const Stages &stages = stagesOf(location);
    return stages.smallest == stages.largest
               ? stages.largest
               : stageWith(location, World(m_story, state).scenery(location, Scenery::Background));
}

const Looks::Stages &Looks::stagesOf(LocationId location)
{
    const auto [entry, isNew] = m_stages.try_emplace(location, Stages{everywhere, {}});
    Stages &stages = entry->second;
    if (!isNew)
        return stages;
    const auto add = [&](const PixelBox &smallest, const PixelBox &largest) {
        stages = {stages.smallest.intersected(smallest), stages.largest.united(largest)};
    };
    if (!location) {
        for (const LocationId each : m_story.locations.ids())
            add(stagesOf(each).smallest, stagesOf(each).largest);
        return stages;
    }
    std::set<std::string> backgrounds{
        m_story.locations[location].scenery[static_cast<std::size_t>(Scenery::Background)]};
    for (const LocationId where : {location, LocationId{}}) {
        for (auto [later, end] = m_laterBackgrounds.equal_range(where); later != end; ++later)
            backgrounds.insert(later->second);
    }
    for (const std::string &background : backgrounds) {
        const PixelBox stage = stageWith(location, background);
        add(stage, stage);
    }
    return stages;
}

} // namespace latchkey

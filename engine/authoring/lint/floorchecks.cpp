#include "lint/checks.h"

#include "floor/polygons.h"
#include "lint/tr.h"
#include "play/walking/ground.h"

namespace latchkey::linting {

namespace {

/// Every point at which a hero may be set down, by location. Points under the absent location apply to any.
using Arrivals = std::multimap<LocationId, Point>;

Point writtenPosition(const Story &story, ThingId thing)
{
    const auto written = [&](PropertyId property) {
        return story.initialValue(story.things[thing], property).toNumber();
    };
    return {written(Property::x), written(Property::y)};
}

/// Nothing if an action may move a hero by its `x` or `y`, and so to any place.
std::optional<Arrivals> arrivalsOf(const Story &story)
{
    Arrivals arrivals;
    const auto mayBeHero = [&](const ThingRef &ref) {
        return !ref.thing || story.things[ref.thing].walker.value_or(Walker()).isHero;
    };
    for (const ThingId walker : story.walkers) {
        if (const Walker traits = story.things[walker].walker.value_or(Walker()); traits.isHero) {
            arrivals.emplace(traits.start, writtenPosition(story, walker));
            arrivals.emplace(LocationId(), writtenPosition(story, walker));
        }
    }
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            const auto *set = std::get_if<action::SetProperty>(&action.effect);
            const auto *move = std::get_if<action::Move>(&action.effect);
            if ((set && set->property <= Property::y && mayBeHero(set->thing))
                || (move && mayBeHero(move->thing)))
                return std::nullopt;
            // A hero who follows another walker gets wherever that one is put.
            if (const auto *put = std::get_if<action::Put>(&action.effect); put && put->entrance)
                arrivals.emplace(put->location, put->entrance->at);
            if (const auto *follow = std::get_if<action::Follow>(&action.effect);
                follow && mayBeHero(follow->walker) && follow->leader && !mayBeHero(follow->leader))
                return std::nullopt;
        }
    }
    return arrivals;
}

class FloorChecker
{
public:
    FloorChecker(const LoadedStory &loaded, LocationId location, Diagnostics &diagnostics)
        : m_loaded(loaded)
        , m_story(loaded.story)
        , m_location(location)
        , m_diagnostics(diagnostics)
        , m_widestGround(m_story, location, [this](ThingId shape) {
            const Thing &written = m_story.things[shape];
            return written.isSwitched ? written.kind == ThingKind::Floor : written.flags.has(Flag::Active);
        })
    {}

    void checkShapes()
    {
        for (const Declared<ThingId> &shape : m_loaded.names.members[m_location].shapes) {
            if (const Polygon &corners = m_story.things[shape.id].polygon;
                !corners.empty() && isFlat(corners))
                m_diagnostics.warning(shape.span,
                                      Tr::tr("'%1' encloses nothing, since its points lie on one line")
                                          .arg(excerpt(shape.name)));
        }
    }

    void checkEntrances()
    {
        for (const Declared<Index<Entrance>> &entrance : m_loaded.names.members[m_location].entrances) {
            if (!m_widestGround.snap(m_story.locations[m_location].entrances[entrance.id.value].at))
                m_diagnostics.warning(
                    entrance.span,
                    Tr::tr("no floor ever reaches the entrance '%1'").arg(excerpt(entrance.name)));
        }
    }

    void checkStandPoints(const std::optional<Arrivals> &arrivals)
    {
        const Names &names = m_loaded.names;
        const std::optional<std::set<WalkArea::Part>> visited =
            arrivals ? visitedParts(*arrivals) : std::nullopt;
        for (const auto *things : {&names.members[m_location].hitboxes, &names.members[m_location].items,
                                   &names.everywhere.items}) {
            for (const Declared<ThingId> &declared : *things) {
                const Thing &thing = m_story.things[declared.id];
                if (!thing.standPoint || (thing.walker ? thing.walker->start : thing.location) != m_location)
                    continue;
                const std::optional<Point> foothold = m_widestGround.snap(*thing.standPoint);
                if (!foothold)
                    m_diagnostics.warning(
                        declared.span,
                        Tr::tr("no floor ever reaches the stand point of '%1'").arg(excerpt(declared.name)));
                else if (visited && !visited->contains(m_widestGround.area().partAt(*foothold).value_or(0)))
                    m_diagnostics.warning(
                        declared.span,
                        Tr::tr("no floor ever leads from an entrance to the stand point of '%1'")
                            .arg(excerpt(declared.name)));
            }
        }
    }

private:
    /// Nothing if a floor may vanish under the hero, who then lands on any part.
    [[nodiscard]] std::optional<std::set<WalkArea::Part>> visitedParts(const Arrivals &arrivals) const
    {
        const Location &location = m_story.locations[m_location];
        if (std::ranges::any_of(location.shapes,
                                [this](ThingId shape) { return m_story.things[shape].isSwitched; }))
            return std::nullopt;
        std::set<WalkArea::Part> parts;
        const auto arriveAt = [&](Point point) {
            if (const std::optional<Point> foothold = m_widestGround.area().nearest(point))
                parts.insert(m_widestGround.area().partAt(*foothold).value_or(0));
        };
        for (const Entrance &entrance : location.entrances)
            arriveAt(entrance.at);
        for (const LocationId where : {m_location, location.entrances.empty() ? LocationId() : m_location}) {
            for (auto [arrival, end] = arrivals.equal_range(where); arrival != end; ++arrival)
                arriveAt(arrival->second);
        }
        return parts;
    }

    const LoadedStory &m_loaded;
    const Story &m_story;
    LocationId m_location;
    Diagnostics &m_diagnostics;
    Ground m_widestGround; ///< With every floor that may be on, and only the obstacles that always are.
};

} // namespace

void checkFloors(const LoadedStory &story, Diagnostics &diagnostics)
{
    const std::optional<Arrivals> arrivals = story.story.config.hero ? arrivalsOf(story.story) : std::nullopt;
    for (const LocationId location : story.story.locations.ids()) {
        if (story.story.locations[location].shapes.empty())
            continue;
        FloorChecker checker(story, location, diagnostics);
        checker.checkShapes();
        if (story.story.locations[location].hasFloors) {
            checker.checkEntrances();
            checker.checkStandPoints(arrivals);
        }
    }
}

} // namespace latchkey::linting

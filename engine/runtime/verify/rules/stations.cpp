#include "verify/rules/deriver.h"

#include <algorithm>

namespace latchkey::proving {

/// Where \a stimulus can be given while its target is not carried.
std::vector<Deriver::Station> Deriver::stationsOf(const Stimulus &stimulus)
{
    const ThingId thing = stimulus.target.thing;
    std::set<LocationId> locations;
    if (thing && m_story.things[thing].location)
        locations = {m_story.things[thing].location};
    else if (m_travels.contains(thing) && !roams(thing))
        locations = m_travels[thing].homes;
    if (locations.empty())
        return {Station()};

    std::vector<Station> stations;
    if (stimulus.verb == Verb::look) {
        std::ranges::transform(locations, std::back_inserter(stations),
                               [](LocationId it) { return Station{it}; });
    } else {
        const auto [entry, isNew] = m_stations.try_emplace(thing);
        for (const LocationId location : isNew ? locations : std::set<LocationId>())
            std::ranges::copy(stationsFor(thing, location), std::back_inserter(entry->second));
        stations = entry->second;
    }
    if (m_story.things[thing].follows && m_story.things[thing].location)
        stations.emplace_back();
    return stations;
}

/// The patches on which the approach to \a thing may end.
std::vector<Deriver::Station> Deriver::stationsFor(ThingId thing, LocationId location)
{
    const FloorPlan *plan = m_patches.planOf(location);
    const bool hasStandPoint = m_story.things[thing].standPoint.has_value();
    if (!plan || plan->isTooIntricate() || (plan->patchCount() == 1 && !hasStandPoint))
        return {{location}};
    std::vector<Station> stations;
    for (const PatchId patch : m_patches.of(location)) {
        if (!hasStandPoint && !isStill(thing)) {
            stations.push_back({location, patch, std::nullopt});
            continue;
        }
        TruthTable endsHere(plan->settingCount(), Truth::DontCare);
        probe(patch, [&](Setting setting) {
            endsHere[setting] = m_patches.standFor(m_probe, thing) ? Truth::Yes : Truth::No;
        });
        for (const Term term : termsOf(endsHere))
            stations.push_back({location, patch, term});
    }
    return stations;
}

GuardId Deriver::underStation(GuardId parent, const Move &move, const Station &station)
{
    const ThingId thing = move.target.thing;
    const bool isWalker = m_travels.contains(thing);
    if (isWalker && move.location && m_travels[thing].homes.size() > 1)
        parent = underValue(parent, fact(Fact::Kind::Home, thing.value), move.location.value);
    if (station.term && move.location)
        return underTerm(parent, move.location, *station.term);
    const bool needsApproach = move.verb != Verb::look && !move.targetIsCarried && m_story.config.hero;
    if (!isWalker
        && !(needsApproach
             && (move.location || move.target.made || (thing && m_story.things[thing].follows))))
        return parent;

    Reads reads = needsApproach ? readsOfStand(move.target) : readsOfHome(thing);
    if (needsApproach)
        reads.add(readsOfFloors(move.location));
    reads.facts.push_back(fact(Fact::Kind::Hero));
    if (!move.location) {
        reads.facts.push_back(Fact::location);
        return underOpaque(parent, std::move(reads));
    }
    return under(
        parent, std::to_string(thing.value) + '@' + std::to_string(move.patch.value),
        {.kind = Test::Kind::Arrives, .reads = std::move(reads), .self = thing, .patches = {move.patch}});
}

GuardId Deriver::underTerm(GuardId parent, LocationId location, Term term)
{
    for (std::size_t at = 0; term.mask >> at != 0; ++at) {
        if (hasBit(term.mask, at)) {
            parent = underFlag(parent, {m_patches.planOf(location)->switches()[at].shape}, Flag::Active,
                               hasBit(term.bits, at));
        }
    }
    return parent;
}

void Deriver::addWalks()
{
    for (const LocationId location : m_patches.divided()) {
        for (const FloorPlan::Way &way : m_patches.planOf(location)->ways()) {
            for (const Term term : termsOf(way.isOpen)) {
                for (const ThingId zone : way.zones)
                    addWalk(location, way, term, zone);
                addWalk(location, way, term, {});
            }
        }
    }
}

/// The move that takes \a way and sets off \a zone, or none.
void Deriver::addWalk(LocationId location, const FloorPlan::Way &way, Term term, ThingId zone)
{
    const std::vector<PatchId> &patches = m_patches.of(location);
    const Move move{.target = {zone}, .location = location, .patch = patches[way.from], .way = &way};
    addMove(move, [&] {
        m_place = zone ? m_place : m_story.locations[location].place;
        GuardId guard = underTerm(underLocationOf(move), location, term);
        for (const ThingId entered : way.zones) {
            guard = underFlag(guard, {entered}, Flag::Active, entered == zone);
            if (entered == zone)
                break;
        }
        carryPlayer(guard, std::set{patches[way.to]}, {});
        if (const BodyId event = zone ? m_story.eventFor(m_story.things[zone], Verb::enter) : BodyId{})
            runAs(event, guard, {.self = {zone}});
    });
}

/// Calls \a visit for each setting in which a hero can be on \a patch, with m_probe in that state.
void Deriver::probe(PatchId patch, const std::function<void(Setting)> &visit)
{
    const FloorPlan &plan = *m_patches.planOf(m_patches[patch].location);
    m_patches.teleport(m_probe, patch);
    for (Setting setting = 0; setting < plan.settingCount(); ++setting) {
        for (std::size_t at = 0; at < plan.switches().size(); ++at)
            m_probe.flags[plan.switches()[at].shape].set(Flag::Active, hasBit(setting, at));
        if (plan.bears(m_patches[patch].number, setting))
            visit(setting);
    }
}

/// Whether the hero goes to the same place for \a thing in every state with the same floor.
bool Deriver::isStill(ThingId thing) const
{
    if (m_travels.contains(thing)
        && (isAdrift({thing}) || m_travels.at(thing).isMoved || m_heroes.size() > 1))
        return false;
    const auto &changes = m_rules.fairness.hits.looks().mobility(thing).changes;
    return changes.empty() || (changes.size() == 1 && changes.contains(Property::picture));
}

} // namespace latchkey::proving

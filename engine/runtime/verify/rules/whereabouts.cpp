#include "verify/rules/deriver.h"

#include "play/walking/approach.h"
#include "play/walking/company.h"

#include <algorithm>

namespace latchkey::proving {

// A small reaching-definitions analysis. It goes back through the move's displacements until one is sure to
// have happened. In a loop, a later one may have happened too.
Deriver::PossiblePatches Deriver::playerAt(GuardId guard) const
{
    if (!m_move || m_iterations > 1)
        return std::nullopt;
    std::set<PatchId> patches;
    for (const Displacement &displacement : m_displacements | std::views::reverse) {
        if (!displacement.to)
            return std::nullopt;
        patches.insert(displacement.to->begin(), displacement.to->end());
        GuardId above = guard;
        while (above && above > displacement.guard)
            above = m_rules.guards[above].parent;
        if (displacement.isCertain && above == displacement.guard)
            return patches;
    }
    const std::span<const PatchId> origins = m_rules.originsOf(m_move);
    patches.insert(origins.begin(), origins.end());
    return origins.empty() ? PossiblePatches() : patches;
}

/// The patches of divided locations that the player may be on.
std::vector<PatchId> Deriver::dividedPatchesAt(GuardId guard) const
{
    std::vector<PatchId> patches;
    if (const PossiblePatches known = playerAt(guard)) {
        std::ranges::copy_if(*known, std::back_inserter(patches), [this](PatchId patch) {
            return m_patches.of(m_patches[patch].location).size() > 1;
        });
        return patches;
    }
    for (const LocationId location : m_patches.divided())
        std::ranges::copy(m_patches.of(location), std::back_inserter(patches));
    return patches;
}

/// The player is sure to get to one of \a to. If there are several, \a reads decide.
void Deriver::carryPlayer(GuardId guard, const PossiblePatches &to, const Reads &reads)
{
    if (!guard)
        return;
    const GuardId chosen = to && to->size() == 1 ? guard : underOpaque(guard, reads, true);
    for (const PatchId patch :
         to ? *to : std::set(m_patches.all().ids().begin(), m_patches.all().ids().end()))
        write(chosen, Fact::location, static_cast<double>(patch.value));
    m_displacements.push_back({guard, to, true});
}

/// The player may get to another patch of the same location.
void Deriver::shiftPlayer(GuardId guard, const Reads &reads,
                          const std::function<std::set<PatchId>(PatchId)> &endsFrom)
{
    std::set<PatchId> reached;
    for (const PatchId from : guard ? dividedPatchesAt(guard) : std::vector<PatchId>()) {
        std::set<PatchId> ends = endsFrom(from);
        ends.erase(from);
        if (ends.empty())
            continue;
        Reads deciding = readsOfFloors(m_patches[from].location);
        deciding.add(reads);
        const GuardId chosen = underOpaque(underPatches(guard, {from}), std::move(deciding), true);
        for (const PatchId end : ends)
            write(chosen, Fact::location, static_cast<double>(end.value));
        reached.merge(ends);
    }
    m_displacements.push_back({guard, std::move(reached)});
}

void Deriver::arrive(LocationId location, const std::optional<Entrance> &entrance, GuardId guard)
{
    const std::vector<PatchId> &patches = m_patches.of(location);
    if (patches.size() == 1 || !guard) {
        carryPlayer(guard, std::set{patches.front()}, {});
        return;
    }
    Reads reads = readsOfFloors(location);
    std::vector<Entrance> entrances =
        entrance ? std::vector{*entrance} : m_story.locations[location].entrances;
    if (entrances.empty()) {
        reads.facts.push_back(fact(Fact::Kind::Hero));
        for (const ThingId hero : m_heroes)
            entrances.push_back(usualEntrance(m_story, hero, location, location).value_or(Entrance()));
    } else if (!entrance) {
        reads.facts.push_back(Fact::location);
        if (const PossiblePatches origins = playerAt(guard)) {
            entrances.clear();
            for (const PatchId origin : *origins)
                entrances.push_back(
                    usualEntrance(m_story, m_story.config.hero, m_patches[origin].location, location)
                        .value_or(Entrance()));
        }
    }

    const FloorPlan &plan = *m_patches.planOf(location);
    std::set<PatchId> to;
    for (Setting setting = 0; setting < plan.settingCount(); ++setting) {
        const Ground ground = plan.groundOf(setting);
        for (const Entrance &each : entrances)
            to.insert(patches[plan.patchAt(ground.area().nearest(each.at).value_or(each.at))]);
    }
    carryPlayer(guard, to, reads);
}

void Deriver::walkPlayer(const action::Walk &action, ThingId target, GuardId guard, const Reads &reads)
{
    const auto isConstant = [](const std::optional<Expression> &it) {
        return it && it->op == Operator::Constant;
    };
    const bool isKnown =
        action.target ? target && isStill(target) : isConstant(action.x) && isConstant(action.y);
    shiftPlayer(guard, reads, [&](PatchId from) {
        const LocationId location = m_patches[from].location;
        if (!action.target && !(action.x && action.y))
            notePixel();
        if (const LocationId home = target ? m_story.things[target].location : LocationId{};
            home && home != location)
            return std::set<PatchId>();
        if (!isKnown)
            return std::set(m_patches.of(location).begin(), m_patches.of(location).end());
        std::set<PatchId> ends;
        probe(from, [&](Setting) {
            const World world(m_story, m_probe);
            const Approach way =
                target ? wayTo(world, world.hero(), target)
                       : wayTo(world, world.hero(),
                               Point{action.x->constant.toNumber(), action.y->constant.toNumber()});
            if (way.path.size() > 1)
                ends.insert(m_patches.of(location)[m_patches.planOf(location)->patchAt(way.path.back())]);
        });
        return ends;
    });
}

/// Heroes leave a patch that vanishes when \a shape is switched.
void Deriver::landHeroes(ThingId shape, GuardId guard)
{
    const LocationId location = m_story.things[shape].location;
    const std::vector<PatchId> &patches = m_patches.of(location);
    if (patches.size() == 1 || m_story.things[shape].kind == ThingKind::Zone)
        return;
    shiftPlayer(guard, {}, [&](PatchId from) {
        std::set<PatchId> landings;
        if (m_patches[from].location == location) {
            for (const FloorPlan::Patch landing :
                 m_patches.planOf(location)->landingsOf(m_patches[from].number))
                landings.insert(patches[landing]);
        }
        return landings;
    });
    if (m_heroes.size() > 1) {
        for (const ThingId hero : m_heroes)
            displace(hero, guard, {});
    }
}

// A body that repeats without bound may run from any patch, which playerAt() does not allow for.
void Deriver::addStrays()
{
    for (const LocationId location : m_patches.divided()) {
        const std::vector<PatchId> &patches = m_patches.of(location);
        carryPlayer(underLocations(Guard::root, {location}), std::set(patches.begin(), patches.end()),
                    readsOfFloors(location));
    }
}

} // namespace latchkey::proving

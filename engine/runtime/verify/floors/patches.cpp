#include "verify/floors/patches.h"

#include "play/walking/approach.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

std::map<ThingId, FloorPlan::Switch> switchesOf(const Story &story)
{
    std::map<ThingId, FloorPlan::Switch> switches;
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            const auto *set = std::get_if<action::SetFlag>(&action.effect);
            const ThingId shape = set && set->flag == Flag::Active ? set->thing.thing : ThingId{};
            if (!shape || !story.things[shape].isSwitched || story.things[shape].kind == ThingKind::Zone)
                continue;
            FloorPlan::Switch &entry = switches.try_emplace(shape, FloorPlan::Switch{shape}).first->second;
            entry.mayTurnOn |= set->value != false;
            entry.mayTurnOff |= set->value != true;
        }
    }
    return switches;
}

} // namespace

Patches::Patches(const Story &story)
    : m_story(story)
{
    const std::map<ThingId, FloorPlan::Switch> switches = switchesOf(story);
    m_locations.resize(story.locations.size());
    for (const LocationId location : story.locations.ids()) {
        FloorPlan::Patch count = 1;
        if (story.config.hero && story.locations[location].hasFloors) {
            std::vector<FloorPlan::Switch> own;
            for (const ThingId shape : story.locations[location].shapes) {
                if (const auto switched = switches.find(shape); switched != switches.end())
                    own.push_back(switched->second);
            }
            count = m_plans.try_emplace(location, story, location, std::move(own)).first->second.patchCount();
        }
        for (FloorPlan::Patch number = 0; number < count; ++number)
            m_locations[location].push_back(m_patches.add({location, number}));
        if (count > 1)
            m_divided.push_back(location);
    }
}

const FloorPlan *Patches::planOf(LocationId location) const
{
    const auto plan = m_plans.find(location);
    return plan == m_plans.end() ? nullptr : &plan->second;
}

PatchId Patches::ofPlayer(const State &state) const
{
    const std::vector<PatchId> &patches = of(state.location);
    return patches.size() == 1 ? patches.front() : ofWalker(state, World(m_story, state).hero());
}

PatchId Patches::ofWalker(const State &state, ThingId walker) const
{
    const World world(m_story, state);
    const LocationId home = world.home(walker);
    return of(home)[of(home).size() == 1 ? 0 : m_plans.at(home).patchAt(world.position(walker))];
}

bool Patches::isAstray(const State &state, ThingId walker) const
{
    const World world(m_story, state);
    const LocationId home = world.home(walker);
    if (of(home).size() == 1)
        return false;
    const FloorPlan &plan = m_plans.at(home);
    const Point at = world.position(walker);
    return !(world.walker(walker).isHero ? plan.isEverFoothold(at)
                                         : plan.isFoothold(at, plan.settingOf(world)));
}

bool Patches::isPermanent(PatchId patch) const
{
    const FloorPlan *plan = planOf(m_patches[patch].location);
    return !plan
           || std::ranges::all_of(std::views::iota(Setting{0}, plan->settingCount()), [&](Setting setting) {
                  return plan->bears(m_patches[patch].number, setting);
              });
}

void Patches::teleport(State &state, PatchId patch) const
{
    const auto [location, number] = m_patches[patch];
    const World world(m_story, state);
    state.location = location;
    if (!world.hero())
        return;
    State::Whereabouts whereabouts = world.whereabouts(world.hero());
    whereabouts.location = location;
    state.setWhereabouts(m_story, world.hero(), whereabouts);
    if (const FloorPlan *plan = planOf(location))
        state.setPosition(m_story, world.hero(), plan->middleOf(number));
}

std::optional<Point> Patches::standFor(const State &state, ThingId thing) const
{
    const World world(m_story, state);
    const Ground ground(world, state.location);
    const Point from = world.position(world.hero());
    // Without any floor, the hero acts from where it is.
    if (ground.area().partCount() == 0)
        return world.definition(thing).standPoint ? std::nullopt : std::optional(from);
    const FloorPlan &plan = m_plans.at(state.location);
    for (const Point place : placesAt(world, ground, world.hero(), from, thing)) {
        if (plan.patchAt(place) == plan.patchAt(from))
            return place;
    }
    return std::nullopt;
}

std::optional<std::vector<Point>> Patches::walksBefore(const State &state, const command::Act &act) const
{
    const World world(m_story, state);
    if (of(state.location).size() == 1 || !needsApproach(world, act))
        return std::vector<Point>();
    const std::optional<Point> stand = standFor(state, act.target);
    if (!stand)
        return std::nullopt;
    const FloorPlan &plan = m_plans.at(state.location);
    const Approach direct = approachOf(world, act);
    if (!direct.zone && (direct.path.empty() || plan.patchAt(direct.path.back()) == plan.patchAt(*stand)))
        return std::vector<Point>();
    return plan.walksTo(world, *stand);
}

} // namespace latchkey::proving

#include "play/walking/company.h"

#include "play/walking/approach.h"

#include <algorithm>

namespace latchkey {

namespace {

void land(const Story &story, State &state, ThingId walker)
{
    const World world(story, state);
    if (!story.locations[world.home(walker)].hasFloors)
        return;
    if (const std::optional<Point> foothold =
            Ground(world, world.home(walker)).area().nearest(world.position(walker)))
        state.setPosition(story, walker, *foothold);
}

void bring(const Story &story, State &state, ThingId follower, ThingId leader)
{
    const World world(story, state);
    const LocationId location = world.home(leader);
    if (!story.locations[location].hasFloors)
        return;
    const Ground ground(world, location);
    const Point goal = world.position(leader);
    const Point from = world.position(follower);
    State::Whereabouts whereabouts = world.whereabouts(follower);
    if (std::exchange(whereabouts.location, location) == location) {
        const std::optional<WalkArea::Part> part = ground.area().partAt(from);
        const double distance = (goal - from).length();
        const bool isNear =
            distance > 0 && distance <= 2 * elbowRoom(world, follower, goal) && ground.areAlike(from, goal);
        if (isNear || (part && part != ground.area().partAt(goal)))
            return;
    }
    state.setWhereabouts(story, follower, whereabouts);
    const Point place = nearestOf(placesBeside(world, ground, follower, goal), from);
    whereabouts.facing = directionOf(goal - place).value_or(whereabouts.facing);
    state.setWhereabouts(story, follower, whereabouts);
    state.setPosition(story, follower, place);
}

} // namespace

std::optional<Entrance> usualEntrance(const Story &story, ThingId walker, LocationId from,
                                      LocationId location)
{
    const Location &entered = story.locations[location];
    if (!entered.entrances.empty()) {
        const auto named = std::ranges::find(entered.entrances, story.locations[from].id, &Entrance::id);
        return named != entered.entrances.end() ? *named : entered.entrances.front();
    }
    // Where it matters to the game where a walker arrives, that must not depend on where the player last
    // clicked.
    const Ground ground(story, location,
                        [&](ThingId shape) { return story.things[shape].flags.has(Flag::Active); });
    if (ground.isPlain() && ground.area().partCount() <= 1)
        return std::nullopt;
    const auto written = [&](PropertyId property) {
        return story.initialValue(story.things[walker], property).toNumber();
    };
    return Entrance{.at = {written(Property::x), written(Property::y)}};
}

void putWalker(const Story &story, State &state, ThingId walker, LocationId location,
               const std::optional<Entrance> &entrance)
{
    const World world(story, state);
    State::Whereabouts whereabouts = world.whereabouts(walker);
    const std::optional<Entrance> arrival =
        entrance ? entrance : usualEntrance(story, walker, whereabouts.location, location);
    whereabouts.location = location;
    if (arrival) {
        whereabouts.facing = arrival->facing.value_or(whereabouts.facing);
        state.setPosition(story, walker, Ground(world, location).snap(arrival->at).value_or(arrival->at));
    }
    state.setWhereabouts(story, walker, whereabouts);
    if (!arrival || world.walker(walker).isHero)
        land(story, state, walker);
}

// Leaders come before their followers. Walkers who follow each other in a circle stay where they are.
void bringFollowers(const Story &story, State &state)
{
    const World world(story, state);
    std::vector<ThingId> placed;
    std::ranges::copy_if(story.walkers, std::back_inserter(placed),
                         [&](ThingId walker) { return !world.leaderOf(walker); });
    for (std::size_t next = 0; next < placed.size() && placed.size() < story.walkers.size(); ++next) {
        for (const ThingId walker : story.walkers) {
            if (world.leaderOf(walker) == placed[next]) {
                bring(story, state, walker, placed[next]);
                placed.push_back(walker);
            }
        }
    }
}

void settleWalkers(const Story &story, State &state)
{
    for (const ThingId walker : story.walkers) {
        if (World(story, state).walker(walker).isHero)
            land(story, state, walker);
    }
    bringFollowers(story, state);
}

} // namespace latchkey

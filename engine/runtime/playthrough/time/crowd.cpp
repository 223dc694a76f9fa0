#include "playthrough/time/crowd.h"

#include "play/walking/approach.h"

#include <algorithm>

namespace latchkey::playthrough {

void Crowd::follow(const SharedWorld &shown)
{
    if (!m_shown || m_shown.edition != shown.edition || m_shown.state->location != shown.state->location)
        m_actors.clear();
    m_shown = shown;
    const World world = shown.world();
    for (const ThingId walker : world.story().walkers) {
        if (world.home(walker) != world.state().location) {
            m_actors.erase(walker);
            continue;
        }
        const auto [actor, isNew] = m_actors.try_emplace(walker);
        followWalker(walker, actor->second, isNew);
    }
}

void Crowd::followWalker(ThingId walker, Actor &actor, bool isNew)
{
    if (actor.isLed)
        return;
    const World world = m_shown.world();
    const Point place = world.position(walker);
    const Direction facing = world.whereabouts(walker).facing;
    const bool hasMoved = std::exchange(actor.place, place) != place || isNew;
    const bool hasTurned = std::exchange(actor.placeFacing, facing) != facing;
    const ThingId leader = leaderOf(walker);
    if (hasMoved && leader && !isNew && canWalk(actor.trail.at(), place)) {
        actor.leadersEnd.reset();
    } else if (hasMoved) {
        const bool isOnLeader = leader && world.position(leader) == place;
        actor.trail = Trail(isOnLeader ? placeBehind(walker, actor, place) : place);
    }
    if ((hasMoved || hasTurned) && !actor.trail.isWalking())
        actor.facing = facing;
}

double Crowd::begin(const cue::Walk &walk, const SharedWorld &after)
{
    if (walk.location != after.state->location)
        return 0;
    std::optional<Actor> before;
    if (const auto known = m_actors.find(walk.walker);
        known != m_actors.end() && m_shown.state->location == walk.location) {
        known->second.isLed = false;
        before = known->second;
    }
    follow(after);
    const auto found = m_actors.find(walk.walker);
    if (found == m_actors.end())
        return 0;
    Actor &actor = found->second;
    const bool goesOn = before && before->place == walk.path.front();
    actor.trail = goesOn ? before->trail : Trail(walk.path.front());
    actor.rest.stop();
    if (actor.trail.end() == walk.path.front())
        actor.trail.extend(walk.path);
    else
        send(actor, walk.path.back());
    actor.facing = actor.trail.heading().value_or(actor.facing);
    return actor.trail.secondsLeft(paceOf(walk.walker));
}

void Crowd::finish(ThingId walker)
{
    const auto found = m_actors.find(walker);
    if (found == m_actors.end())
        return;
    Actor &actor = found->second;
    actor.trail = Trail(actor.trail.end());
    if (actor.trail.at() == actor.place)
        actor.facing = actor.placeFacing;
}

void Crowd::lead(ThingId hero, std::span<const Point> path)
{
    if (const auto found = m_actors.find(hero); found != m_actors.end()) {
        Actor &actor = found->second;
        actor.trail.stop();
        actor.trail.extend(path);
        actor.facing = actor.trail.heading().value_or(actor.facing);
        actor.rest.stop();
        actor.isLed = true;
    }
}

void Crowd::release(ThingId hero)
{
    if (const auto found = m_actors.find(hero);
        found != m_actors.end() && std::exchange(found->second.isLed, false))
        found->second.trail.stop();
}

bool Crowd::isLed(ThingId hero) const
{
    const auto found = m_actors.find(hero);
    return found != m_actors.end() && found->second.isLed;
}

void Crowd::summon(ThingId walker)
{
    m_summoned = walker;
    const auto found = m_actors.find(walker);
    if (found == m_actors.end() || leaderOf(walker) || walker == m_shown.world().hero())
        return;
    found->second.rest.stop();
    if (found->second.trail.end() != found->second.place)
        send(found->second, found->second.place);
}

void Crowd::glance(ThingId walker, std::optional<Direction> direction)
{
    if (const auto found = m_actors.find(walker); found != m_actors.end() && direction)
        found->second.facing = *direction;
}

const Trail *Crowd::trailOf(ThingId thing) const
{
    const auto found = m_actors.find(thing);
    return found == m_actors.end() ? nullptr : &found->second.trail;
}

std::optional<double> Crowd::secondsWalked(ThingId thing) const
{
    const auto found = m_actors.find(thing);
    const bool walks = found != m_actors.end() && found->second.trail.isWalking();
    return walks ? std::optional(found->second.secondsWalked) : std::nullopt;
}

SharedWorld Crowd::staged() const
{
    if (m_actors.empty())
        return m_shown;
    const World world = m_shown.world();
    const auto state = std::make_shared<State>(world.state());
    for (const auto &[walker, actor] : m_actors) {
        state->setPosition(world.story(), walker, actor.trail.at());
        state->setWhereabouts(world.story(), walker, {state->location, actor.facing});
    }
    return {m_shown.edition, state};
}

bool Crowd::advance(double seconds, bool isIdle)
{
    bool hasChanged = false;
    for (auto &[walker, actor] : m_actors) {
        const bool wasWalking = actor.trail.isWalking();
        actor.secondsWalked =
            wasWalking ? actor.secondsWalked + actor.trail.advance(seconds, paceOf(walker)) : 0;
        const bool hasRested = actor.rest.advance(seconds);
        if (leaderOf(walker))
            trailLeader(walker, actor);
        else if (hasRested && isIdle)
            stroll(walker, actor);

        const bool hasArrived =
            wasWalking && !actor.isLed && !actor.trail.isWalking() && actor.trail.at() == actor.place;
        actor.facing = hasArrived ? actor.placeFacing : actor.trail.heading().value_or(actor.facing);
        hasChanged |= wasWalking || actor.trail.isWalking();
        if (strolls(walker) && !actor.trail.isWalking() && !actor.rest.isRunning())
            actor.rest.start(1 + 4 * chance());
    }
    return hasChanged;
}

Delay Crowd::delay() const
{
    Delay first;
    for (const auto &[walker, actor] : m_actors) {
        const bool isBehind = leaderOf(walker) && !actor.leadersEnd;
        const bool mustRest = strolls(walker) && !actor.rest.isRunning();
        first = soonest({first, actor.trail.isWalking() || isBehind || mustRest ? Delay(frameSeconds)
                                                                                : actor.rest.left()});
    }
    return first;
}

// The game hears of the player's walk only when it is over, so a follower goes by its leader's trail. It sets
// out once the leader is some way off, and so stays behind.
void Crowd::trailLeader(ThingId walker, Actor &actor)
{
    const Trail *leader = trailOf(leaderOf(walker));
    if (!leader || actor.leadersEnd == leader->end())
        return;
    const double room = elbowRoom(m_shown.world(), walker, leader->at());
    const bool isClose = (leader->at() - actor.trail.at()).length() < 1.5 * room;
    const bool isAhead =
        (leader->end() - actor.trail.at()).length() < (leader->end() - leader->at()).length();
    if (leader->isWalking() && (isClose || isAhead)) {
        actor.trail.stop();
        actor.leadersEnd.reset();
        return;
    }
    actor.leadersEnd = leader->end();
    const double distance = (leader->end() - actor.trail.end()).length();
    const auto isBeside = [room](double way) { return way >= room / 2 && way <= 2 * room; };
    if (isBeside(distance) || !canWalk(actor.trail.at(), leader->end()))
        return;
    const bool isPlaced = !leader->isWalking() && isBeside((leader->end() - actor.place).length());
    send(actor, isPlaced ? actor.place : placeBehind(walker, actor, leader->end()));
}

void Crowd::stroll(ThingId walker, Actor &actor)
{
    const World world = m_shown.world();
    const double radius = world.walker(walker).wander;
    if (walker == m_summoned || !strolls(walker) || actor.trail.isWalking())
        return;
    const Point offset{2 * chance() - 1, 2 * chance() - 1};
    send(actor, actor.place + offset * (radius / std::max(1.0, offset.length())));
}

// One who stands off the floor, or in a close-up, goes straight.
void Crowd::send(Actor &actor, Point goal) const
{
    const Ground ground(m_shown.world(), m_shown.state->location);
    const std::optional<Point> from = ground.snap(actor.trail.at());
    const std::optional<WalkArea::Part> part = from ? ground.area().partAt(*from) : std::nullopt;
    actor.trail.stop();
    if (from && part && ground.snap(actor.place))
        actor.trail.extend(ground.area().path(*from, ground.area().nearest(goal, *part)));
    else
        actor.trail.extend(std::array{actor.trail.at(), goal});
}

bool Crowd::canWalk(Point from, Point to) const
{
    const Ground ground(m_shown.world(), m_shown.state->location);
    const auto partNear = [&](Point point) {
        return ground.area().partAt(ground.snap(point).value_or(point));
    };
    return partNear(from) && partNear(from) == partNear(to);
}

Point Crowd::placeBehind(ThingId follower, const Actor &actor, Point leader) const
{
    const Ground ground(m_shown.world(), m_shown.state->location);
    const double room = elbowRoom(m_shown.world(), follower, leader);
    const std::optional<WalkArea::Part> part = ground.area().partAt(leader);
    return part ? nearestOf(sidesOf(ground.area(), *part, leader, room), actor.trail.at()) : leader;
}

ThingId Crowd::leaderOf(ThingId walker) const
{
    const World world = m_shown.world();
    const ThingId leader = world.leaderOf(walker);
    return leader && world.home(leader) == world.state().location
                   && world.story().locations[world.state().location].hasFloors
               ? leader
               : ThingId{};
}

bool Crowd::strolls(ThingId walker) const
{
    const World world = m_shown.world();
    return world.walker(walker).wander > 0 && walker != world.hero() && !leaderOf(walker);
}

Trail::Pace Crowd::paceOf(ThingId walker) const
{
    constexpr double smallestScale = 0.01;
    const World world = m_shown.world();
    const double scale = std::fmax(std::abs(world.number(walker, Property::scale)), smallestScale);
    return {world.walker(walker).speed * scale, world.story().locations[world.state().location].perspective};
}

double Crowd::chance()
{
    return static_cast<double>(m_chance()) / std::minstd_rand::max();
}

} // namespace latchkey::playthrough

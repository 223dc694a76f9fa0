#include "play/walking/approach.h"

#include "model/maths.h"
#include "play/placement.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

/// As far as the story tells without its pictures. It has no size if the story gives none.
Rect boxOf(const World &world, ThingId thing)
{
    const Polygon area = world.isWalker(thing) ? Polygon() : areaOf(world, thing);
    const Point position = world.position(thing);
    return area.empty() ? Rect{position.x, position.y} : Rect::around(area);
}

/// Where \a thing meets the ground.
Point footOf(const World &world, ThingId thing)
{
    const Rect box = boxOf(world, thing);
    return {box.centre().x, world.definition(thing).baseline.value_or(box.bottom())};
}

Approach along(std::vector<Point> path)
{
    const std::optional<Direction> facing =
        path.size() > 1 ? directionOf(path.back() - path[path.size() - 2]) : std::nullopt;
    return {std::move(path), facing};
}

Approach along(Ground::Route route)
{
    Approach approach = along(std::move(route.path));
    approach.zone = route.zone;
    return approach;
}

Approach facing(const World &world, ThingId thing, Approach approach)
{
    const Thing &definition = world.definition(thing);
    if (approach.zone)
        return approach;
    if (definition.facing && !definition.walker)
        approach.facing = definition.facing;
    else if (const std::optional<Direction> direction = directionTo(world, approach.path.back(), thing))
        approach.facing = direction;
    return approach;
}

/// The path of a walker who may stand off the floor, and then first steps onto it.
Approach fromAnywhere(const Ground &ground, Point start, const std::function<Point(Point from)> &goal)
{
    const std::optional<Point> from = ground.area().nearest(start);
    if (!from)
        return {{start}};
    std::vector<Point> path = ground.area().path(*from, goal(*from));
    if (*from != start)
        path.insert(path.begin(), start);
    return along(std::move(path));
}

Point nearestInPart(const Ground &ground, Point from, Point point)
{
    return ground.area().nearest(point, ground.area().partAt(from).value_or(0));
}

} // namespace

bool needsApproach(const World &world, const command::Act &act)
{
    return world.canWalk() && act.target && act.verb != Verb::look && act.target != world.hero()
           && !world.has(act.target, Flag::Carried)
           && (world.definition(act.target).kind != ThingKind::Character || world.isWalker(act.target));
}

Approach approachOf(const World &world, const Command &command)
{
    const auto *act = std::get_if<command::Act>(&command);
    const auto *walk = std::get_if<command::Walk>(&command);
    const std::optional<Point> point =
        walk ? walk->to : (act && !act->target && !act->item ? act->point : std::nullopt);
    if (!world.canWalk() || !(point || (act && needsApproach(world, *act))))
        return {};

    const Ground ground(world, world.state().location);
    const std::optional<Point> from = ground.area().nearest(world.position(world.hero()));
    if (!from)
        return {.isBlocked = !point && world.definition(act->target).standPoint};
    if (point)
        return along(ground.route(*from, nearestInPart(ground, *from, *point)));
    const std::vector<Point> places = placesAt(world, ground, world.hero(), *from, act->target);
    if (places.empty())
        return {.isBlocked = true};
    return facing(world, act->target, along(ground.route(*from, nearestOf(places, *from))));
}

// A proof does not know the exact pixel of a walker who is adrift, only its class of alike footholds (see
// Ground::areAlike). So where another walker stops may depend only on that class.
std::vector<Point> placesAt(const World &world, const Ground &ground, ThingId walker, Point from,
                            ThingId thing)
{
    const WalkArea &area = ground.area();
    const WalkArea::Part part = area.partAt(from).value_or(0);
    const Thing &definition = world.definition(thing);
    if (definition.standPoint) {
        const std::optional<Point> place = ground.snap(*definition.standPoint);
        return place && area.partAt(*place) == part ? std::vector{*place} : std::vector<Point>();
    }
    const Point foot = footOf(world, thing);
    if (!definition.walker)
        return {area.nearest(foot, part)};
    if (!definition.walker->isAdrift || ground.isPlain())
        return sidesOf(area, part, foot, elbowRoom(world, walker, foot));
    return area.partAt(foot) == part ? placesBeside(world, ground, walker, foot) : std::vector{from};
}

std::vector<Point> placesBeside(const World &world, const Ground &ground, ThingId walker, Point other)
{
    const std::optional<WalkArea::Part> part = ground.area().partAt(other);
    std::vector<Point> places =
        part ? sidesOf(ground.area(), *part, other, elbowRoom(world, walker, other)) : std::vector<Point>();
    std::erase_if(places, [&](Point place) { return !ground.areAlike(place, other); });
    return places.empty() ? std::vector{other} : places;
}

std::vector<Point> sidesOf(const WalkArea &area, WalkArea::Part part, Point other, double room)
{
    std::vector<Point> sides{area.nearest(other - Point{room, 0}, part),
                             area.nearest(other + Point{room, 0}, part)};
    const auto distance = [other](Point side) { return (side - other).length(); };
    if (const auto nearer = std::ranges::min_element(sides, {}, distance); distance(*nearer) < room / 2)
        sides.erase(nearer);
    return sides;
}

Point nearestOf(std::span<const Point> places, Point from)
{
    return *std::ranges::min_element(places, {}, [from](Point place) { return (place - from).length(); });
}

// A step cannot measure pictures, so the walker's width is estimated from its speed. People walk about their
// own height in a second, and are less than half as wide.
double elbowRoom(const World &world, ThingId walker, Point other)
{
    constexpr double secondsOfWalking = 0.45;
    constexpr double least = 8;
    constexpr double most = 250;
    const double speed = world.walker(walker).speed;
    const double scale = world.story().locations[world.home(walker)].perspective.scaleAt(other.y);
    return std::clamp(speed * secondsOfWalking * scale, least, most);
}

Approach wayTo(const World &world, ThingId walker, Point point)
{
    const LocationId location = world.home(walker);
    const Point start = world.position(walker);
    if (!world.story().locations[location].hasFloors) {
        const bool goes = walker != world.hero() && point != start && std::isfinite((point - start).length());
        return goes ? along(std::vector{start, point}) : Approach();
    }
    const Ground ground(world, location);
    return fromAnywhere(ground, start, [&](Point from) { return nearestInPart(ground, from, point); });
}

Approach wayTo(const World &world, ThingId walker, ThingId thing)
{
    const LocationId location = world.home(walker);
    if (!thing || thing == walker || world.home(thing) != location || world.has(thing, Flag::Taken)
        || !world.story().locations[location].hasFloors)
        return {};
    const Ground ground(world, location);
    return facing(world, thing, fromAnywhere(ground, world.position(walker), [&](Point from) {
                      std::vector<Point> places = placesAt(world, ground, walker, from, thing);
                      // Where the side matters to the game, it must not depend on the player's last click.
                      if (places.size() > 1 && !ground.areAlike(places.front(), places.back()))
                          places.pop_back();
                      return places.empty() ? nearestInPart(ground, from,
                                                            world.definition(thing).standPoint.value_or(from))
                                            : nearestOf(places, from);
                  }));
}

std::vector<ThingId> namedZonesOf(const World &world)
{
    std::vector<ThingId> zones;
    std::ranges::copy_if(world.story().locations[world.state().location].shapes, std::back_inserter(zones),
                         [&](ThingId shape) {
                             return world.canWalk() && world.has(shape, Flag::Active)
                                    && !world.definition(shape).name.empty();
                         });
    return zones;
}

std::optional<Direction> directionTo(const World &world, Point from, ThingId thing)
{
    const Rect box = boxOf(world, thing);
    const Point nearest{maths::clamp(from.x, box.x, box.right()), footOf(world, thing).y};
    return directionOf((nearest == from ? box.centre() : nearest) - from);
}

} // namespace latchkey

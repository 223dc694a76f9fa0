#include "scene/stance.h"

#include <algorithm>

namespace latchkey {

namespace {

using enum Stance::Activity;

constexpr std::array<std::string_view, 3> activityNames{"stand", "walk", "talk"};

Direction turned(Direction direction, int eighths)
{
    return static_cast<Direction>((static_cast<int>(direction) + eighths + 8) % 8);
}

/// Has no pose if the walker has none at all for \a activity.
Stance directed(const World &world, ThingId walker, Stance::Activity activity)
{
    const std::string name(activityNames[static_cast<std::size_t>(activity)]);
    const auto find = [&](Direction direction) -> Stance {
        for (const Direction drawn : {direction, mirrored(direction)}) {
            if (const Pose *pose = world.pose(
                    walker, name + '-' + std::string(directionNames[static_cast<std::size_t>(drawn)])))
                return {pose, drawn != direction};
        }
        return {};
    };
    const Direction facing = world.whereabouts(walker).facing;
    if (const Stance exact = find(facing); exact.pose)
        return exact;
    if (const Pose *undirected = world.pose(walker, name))
        return {undirected, facing >= Direction::DownLeft && facing <= Direction::UpLeft};
    // Tries ever more distant directions. For a diagonal, left or right is tried before up or down.
    const int sideways = facing == Direction::DownLeft || facing == Direction::UpRight ? 1 : -1;
    for (int eighths = 1; eighths <= 4; ++eighths) {
        for (const int sense : {sideways, -sideways}) {
            if (const Stance near = find(turned(facing, sense * eighths)); near.pose)
                return near;
        }
    }
    return {};
}

} // namespace

Stance stanceOf(const World &world, ThingId thing, Stance::Activity activity)
{
    const Pose *own = world.pose(thing);
    if (!world.isWalker(thing)) {
        const Pose *talking = activity == Talk ? world.pose(thing, "talk") : nullptr;
        return {talking ? talking : (world.story().config.realTime ? nullptr : own)};
    }
    if (own && activity != Walk && !isWalkersPose(own->id))
        return {own};
    const Stance stance = directed(world, thing, activity);
    return stance.pose || activity == Stand ? stance : stanceOf(world, thing, Stand);
}

bool isWalkersPose(std::string_view id)
{
    const std::size_t dash = id.find('-');
    return std::ranges::count(activityNames, id.substr(0, dash)) > 0
           && (dash == std::string_view::npos || std::ranges::count(directionNames, id.substr(dash + 1)) > 0);
}

} // namespace latchkey

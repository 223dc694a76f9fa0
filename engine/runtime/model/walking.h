#pragma once

#include "model/geometry.h"
#include "model/ids.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

// What a story says about how its characters walk.

namespace latchkey {

/// Clockwise, as seen on the stage. Saves hold these numbers.
enum class Direction : std::uint8_t { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };

/// As authors write them, in the order of Direction.
inline constexpr std::array<std::string_view, 8> directionNames{"right", "down-right", "down", "down-left",
                                                                "left",  "up-left",    "up",   "up-right"};

/// The direction that is nearest to \a way. Nothing if that has no length.
[[nodiscard]] std::optional<Direction> directionOf(Point way);
/// With left and right swapped.
[[nodiscard]] Direction mirrored(Direction direction);

/// What a character with a location has beyond other things.
struct Walker
{
    LocationId start;
    double speed = 120;  ///< In stage pixels a second, at scale 1.
    double wander = 0;   ///< How far it strolls from its place. Only a Playthrough shows that.
    bool isHero = false; ///< It is the hero at first, or a `setHero` may make it that.
    /// Where it stands may depend on the very pixel that a player has clicked: it is a hero, or may follow or
    /// walk to another walker.
    bool isAdrift = false;

    LATCHKEY_FIELDS(start, speed, wander, isHero, isAdrift)
};

/// Where a walker arrives in a location.
struct Entrance
{
    std::string id;
    Point at;
    std::optional<Direction> facing;
    Place place;

    LATCHKEY_FIELDS(id, at, facing, place)
};

/// How the size of a walker follows its `y`.
struct Perspective
{
    double farY = 0;
    double farScale = 1;
    double nearY = 0;
    double nearScale = 1;

    LATCHKEY_FIELDS(farY, farScale, nearY, nearScale)

    [[nodiscard]] double scaleAt(double y) const;
};

} // namespace latchkey

#pragma once

#include "play/walking/ground.h"

// Where a walker goes for a command or an action. The interpreter, the Playthrough and proofs all ask here.

namespace latchkey {

struct Approach
{
    std::vector<Point> path;         ///< It has fewer than two points if the walker stays where it is.
    std::optional<Direction> facing; ///< At its end. Nothing if the walker does not turn.
    ThingId zone;                    ///< Set if the walk ends early, in that zone.
    bool isBlocked = false;          ///< No path leads to the stand point.
};

/// Whether the hero goes to the target of \a act first.
[[nodiscard]] bool needsApproach(const World &world, const command::Act &act);
/// The hero's walk before \a command, which must not be refused.
[[nodiscard]] Approach approachOf(const World &world, const Command &command);

/// The footholds at which \a walker, who stands at the foothold \a from, may stop when it goes to \a thing.
/// It takes the nearest. They depend on \a from only through its part, unless the walker stays there. There
/// are none if no path leads to the thing's stand point.
[[nodiscard]] std::vector<Point> placesAt(const World &world, const Ground &ground, ThingId walker,
                                          Point from, ThingId thing);
/// The footholds to the left and the right of \a other that are alike to its own, or else that one.
[[nodiscard]] std::vector<Point> placesBeside(const World &world, const Ground &ground, ThingId walker,
                                              Point other);
/// The nearest footholds to the two sides of \a other. One that a wall pushes too near is left out.
[[nodiscard]] std::vector<Point> sidesOf(const WalkArea &area, WalkArea::Part part, Point other, double room);
/// The place nearest to \a from; of equally near ones, the first. \a places must not be empty.
[[nodiscard]] Point nearestOf(std::span<const Point> places, Point from);
/// The room that \a walker leaves between itself and another who stands at \a other.
[[nodiscard]] double elbowRoom(const World &world, ThingId walker, Point other);

/// These are for actions. They go as near as they can, and set off no zone.
[[nodiscard]] Approach wayTo(const World &world, ThingId walker, Point point);
[[nodiscard]] Approach wayTo(const World &world, ThingId walker, ThingId thing);

/// The active zones of the current location that have a name, and so are offered to the player as places to
/// go.
[[nodiscard]] std::vector<ThingId> namedZonesOf(const World &world);

/// Where one who stands at \a from turns to face \a thing.
[[nodiscard]] std::optional<Direction> directionTo(const World &world, Point from, ThingId thing);

} // namespace latchkey

#pragma once

#include "format/compile/compilation.h"

// The parts of the compiler that are about walking.

namespace latchkey {

[[nodiscard]] std::optional<Direction> facingOf(const Node &node);
/// The point that the two attributes give. It reports one that stands without the other.
[[nodiscard]] std::optional<Point> pointOf(Compilation &unit, const Node &node, QStringView x, QStringView y);

/// Reads a thing's stand point and baseline, and what makes a character a walker. The locations must be
/// declared before a character.
void readWalking(Compilation &unit, const Node &node, Thing &thing);
/// Rounds \a corners to whole pixels, as path finding needs. It reports corners that lie too far out, and
/// edges that cross.
void roundCorners(Compilation &unit, const Node &node, Polygon &corners);
void readEntrancesAndPerspective(Compilation &unit, const Node &node, LocationId id);
/// Finds out from the compiled actions which walkers are heroes or adrift, and which shapes are switched.
void surveyWalkers(Compilation &unit);

} // namespace latchkey

#pragma once

#include "play/world.h"

// Keeps a story's walkers where they belong: at entrances, on the floor, and with their leaders.

namespace latchkey {

/// Where \a walker arrives in \a location if no entrance is named. Nothing if it keeps its `x` and `y`.
[[nodiscard]] std::optional<Entrance> usualEntrance(const Story &story, ThingId walker, LocationId from,
                                                    LocationId location);
/// Puts \a walker at \a entrance or the usual one. A hero lands on the nearest foothold. Another walker may
/// stand off the floor.
void putWalker(const Story &story, State &state, ThingId walker, LocationId location,
               const std::optional<Entrance> &entrance);
/// Puts each follower beside its leader, unless the floor between them is cut. The current hero follows
/// nobody, and nobody follows into a close-up.
void bringFollowers(const Story &story, State &state);
/// Puts each hero on the nearest foothold, and brings the followers. Every step ends with this.
void settleWalkers(const Story &story, State &state);

} // namespace latchkey

#pragma once

#include <QByteArray>

namespace latchkey::test {

/// The XML of a small story with a hero: bridges, walls, zones, other walkers, and events that do anything
/// to them. Its floors have so few pixels that the plain search can try each. Every thing can be hit.
[[nodiscard]] QByteArray randomWalkingStory(std::uint64_t seed);

/// A ring of \a rooms of 1920 by 1080 that are all open at once, each with an exit zone at either end. In
/// each, a lever lowers the bridge to a seal, which lies behind a trap. The way out needs every seal. If \a
/// strands, the middle room has a rope that cuts its bridge for good.
[[nodiscard]] QByteArray bridgeRooms(int rooms, bool strands);

} // namespace latchkey::test

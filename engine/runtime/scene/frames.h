#pragma once

#include "play/world.h"

// Which file a thing shows.
namespace latchkey {

/// What \a pose shows after \a seconds, if it began at \a firstFrame. It loops.
[[nodiscard]] std::string pictureOf(const Pose &pose, double seconds, double firstFrame = 0);
/// What \a thing shows when \a pose, which may be null, has looped for \a seconds.
[[nodiscard]] std::string pictureOf(const World &world, ThingId thing, const Pose *pose, double seconds);
/// What it shows before any time has passed.
[[nodiscard]] std::string pictureOf(const World &world, ThingId thing);

/// The thing's `inventory`, by default its picture.
[[nodiscard]] std::string iconOf(const World &world, ThingId thing);

} // namespace latchkey

#pragma once

#include "play/world.h"
#include "scene/posetimeline.h"

// Which file a thing shows.
namespace latchkey {

/// It begins at the thing's `frame`.
[[nodiscard]] PoseTimeline timelineOf(const World &world, ThingId thing, const Pose &pose);

/// What \a pose shows after \a seconds.
[[nodiscard]] std::string pictureOf(const Pose &pose, double seconds);
/// What \a thing shows when \a pose, which may be null, has played for \a seconds.
[[nodiscard]] std::string pictureOf(const World &world, ThingId thing, const Pose *pose, double seconds);
/// What it shows before any time has passed.
[[nodiscard]] std::string pictureOf(const World &world, ThingId thing);

/// The thing's `inventory`, by default its picture.
[[nodiscard]] std::string iconOf(const World &world, ThingId thing);

} // namespace latchkey

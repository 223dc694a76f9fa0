#pragma once

#include "play/world.h"

namespace latchkey {

/// The pose that runs through its frames while the game's state stays the same.
struct Stance
{
    enum class Activity : std::uint8_t { Stand, Walk, Talk };

    /// Null if there is none, or if the game itself steps from frame to frame.
    const Pose *pose = nullptr;
    bool isMirrored = false;
};

/// For a walker, it depends on the direction that it faces.
[[nodiscard]] Stance stanceOf(const World &world, ThingId thing,
                              Stance::Activity activity = Stance::Activity::Stand);
/// Whether a walker takes the pose \a id by itself, as it does `walk-left`.
[[nodiscard]] bool isWalkersPose(std::string_view id);

} // namespace latchkey

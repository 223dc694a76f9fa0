#pragma once

#include "model/story.h"
#include "verify/hits/interval.h"

#include <span>

namespace latchkey {

/// Whether \a property bears on where a thing is hit.
[[nodiscard]] bool shapesOutline(PropertyId property);

/// Whether the story has layers, and hides one or may change what lies on them, or in which order.
[[nodiscard]] bool hasChangingLayers(const Story &story);

/// Absent if \a thing has no location of its own, or follows the player.
[[nodiscard]] inline LocationId fixedLocationOf(const Thing &thing)
{
    return thing.follows ? LocationId{} : thing.location;
}

/// The thing's own poses, or else its prototype's.
[[nodiscard]] std::span<const Pose> posesOf(const Story &story, const Thing &thing);
/// Whether one of the thing's poses has several frames.
[[nodiscard]] bool isAnimated(const Story &story, const Thing &thing);
/// Whether a change of frame may resize the thing.
[[nodiscard]] bool hasFramesOfSeveralSizes(const Story &story, const Thing &thing);

/// An over-approximation of what the story's actions may do to a thing's place in the scene.
struct Mobility
{
    /// For each property that shapes its outline and may change: the other values that it may take, or
    /// nothing if it may take any.
    std::map<PropertyId, std::optional<std::vector<Value>>> changes;
    std::map<PropertyId, Interval> bounds; ///< On the numbers that actions give those properties.
    bool mayAppear = false;
    bool mayLeave = false;
    bool mayBeOffFloor = false; ///< It is a walker, and `put` may set it down beside the floors.
};

/// A row for each of the story's things, then one for each prototype, which stands for the instances that
/// play creates.
[[nodiscard]] Table<Mobility, Thing> surveyMobility(const Story &story);

} // namespace latchkey

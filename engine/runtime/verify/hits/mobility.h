#pragma once

#include "model/story.h"

namespace latchkey {

/// Whether \a property bears on where a thing is hit.
[[nodiscard]] bool shapesOutline(PropertyId property);

/// An over-approximation of what the story's actions may do to a thing's place in the scene.
struct Mobility
{
    /// For each property that shapes its outline and may change: the other values that it may take, or
    /// nothing if it may take any.
    std::map<PropertyId, std::optional<std::vector<Value>>> changes;
    bool mayAppear = false;
    bool mayLeave = false;
};

/// A row for each of the story's things, then one for each prototype, which stands for the instances that
/// play creates.
[[nodiscard]] Table<Mobility, Thing> surveyMobility(const Story &story);

} // namespace latchkey

#pragma once

#include "model/story.h"

#include <algorithm>

namespace latchkey {

/// Whether \a story has an action that \a fits, be it ever run or not.
[[nodiscard]] inline bool hasAction(const Story &story, bool (*fits)(const Action &))
{
    return std::ranges::any_of(story.bodies,
                               [&](const Body &it) { return std::ranges::any_of(it.actions, fits); });
}

} // namespace latchkey

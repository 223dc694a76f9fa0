#pragma once

#include "model/story.h"

namespace latchkey {

// The compiled form of a story, for a player that has no parser. Only the version of Latchkey that wrote it
// can read it.

[[nodiscard]] std::string toBytes(const Story &story);
/// Nothing if \a sealed is cut off or changed, as after a failed download.
[[nodiscard]] std::optional<Story> storyFromBytes(std::string_view sealed);

} // namespace latchkey

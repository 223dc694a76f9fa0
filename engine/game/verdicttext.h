#pragma once

#include "play/world.h"
#include "verify/doubt.h"
#include "verify/obstacle.h"

#include <QString>

// Sentences for an author, who knows things by their ids.

namespace latchkey {

[[nodiscard]] QString explain(const Story &story, const Doubt &doubt);

/// \a afterCommand tells a dead end from a story that is lost at its start.
[[nodiscard]] QString explain(const Story &story, const Obstacle &obstacle, bool afterCommand);

} // namespace latchkey

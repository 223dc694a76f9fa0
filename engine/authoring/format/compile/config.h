#pragma once

#include "format/tree/node.h"
#include "model/geometry.h"

namespace latchkey {

class Compilation;

/// Nothing, and an error at \a span, if a side is missing or out of range.
[[nodiscard]] std::optional<Size> stageSize(Compilation &unit, const Written &width, const Written &height,
                                            Span span);

/// Fills in Story::config, once the locations are declared.
void compileConfig(Compilation &unit);

/// Fills in the goal, once all that an expression can name is defined.
void compileGoal(Compilation &unit);

/// Fills in the title from the story as written, once all else is defined.
void compileTitle(Compilation &unit);

} // namespace latchkey

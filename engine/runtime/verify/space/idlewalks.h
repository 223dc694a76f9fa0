#pragma once

#include "verify/rules/rules.h"
#include "verify/space/path.h"

namespace latchkey::proving {

/// The search walks from patch to patch, but a player simply clicks on the far thing. This drops each walk of
/// \a path that takes no turn, and without which the other commands do the same.
[[nodiscard]] Path withoutIdleWalks(const Rules &rules, const State &start, Path path);

} // namespace latchkey::proving

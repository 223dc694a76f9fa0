#pragma once

#include "verify/rules/rules.h"

namespace latchkey::proving {

/// The search walks from patch to patch, but a player simply clicks on the far thing. This drops each walk of
/// \a path that is no turn, and without which the other commands do the same.
[[nodiscard]] std::vector<Command> withoutIdleWalks(const Rules &rules, const State &start,
                                                    std::vector<Command> path);

} // namespace latchkey::proving

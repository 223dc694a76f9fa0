#pragma once

#include "format/script/draft.h"

namespace latchkey::script {

/// Gives each `$variable` in \a draft its value, which keeps the span where it was set. Fails, after errors,
/// if one has none.
[[nodiscard]] bool expandVariables(Draft &draft, const Variables &topLevel, Budget &budget,
                                   Diagnostics &diagnostics);

} // namespace latchkey::script

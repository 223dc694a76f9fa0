#pragma once

#include "format/script/draft.h"

namespace latchkey::script {

/// Gives each `$variable` in \a draft its value, which keeps the span where it was set. One that is not set
/// is reported, and stays as it is typed. Fails after a circle, or if a limit is passed.
[[nodiscard]] bool expandVariables(Draft &draft, const Variables &topLevel, Budget &budget,
                                   Diagnostics &diagnostics);

} // namespace latchkey::script

#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Leaves out the credits. They may hold expressions, so compileTitle() fills them in later.
[[nodiscard]] Theme compileTheme(Compilation &unit, const Node &config);

} // namespace latchkey

#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// All but the credits, which may hold expressions, and so come with the title.
[[nodiscard]] Theme compileTheme(Compilation &unit, const Node &config);

} // namespace latchkey

#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Gives \a label the font, alignment, control and glyph sheet of \a node. What that leaves out is taken from
/// \a usual, which may be \a label itself.
void readLettering(Compilation &unit, const Node &node, const Thing &usual, Thing &label);

} // namespace latchkey

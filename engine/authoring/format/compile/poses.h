#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Gives \a thing the poses of \a node: those of its sprite sheets, those that are written out, and mirrored
/// ones.
void readPoses(Compilation &unit, const Node &node, Thing &thing);

} // namespace latchkey

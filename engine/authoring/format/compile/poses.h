#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// The pictures that \a node, a `pose` or a `show`, lists itself, with their timing.
[[nodiscard]] Pose compilePose(Compilation &unit, const Node &node);

/// Gives \a thing the poses of \a node: those of its sprite sheets, those that are written out, and mirrored
/// ones.
void readPoses(Compilation &unit, const Node &node, Thing &thing);

} // namespace latchkey

#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// The poses of a sprite or a progress bar, whose pictures it adds to the assets.
[[nodiscard]] Nodes writePoses(Conversion &conversion, int type);

/// The id of the pose for the animation of that name, in any letter case; else of the first.
[[nodiscard]] QString poseNamed(const ObjectType &type, const QString &animation);

} // namespace latchkey::construct2

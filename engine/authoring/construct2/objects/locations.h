#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// A `location` for each layout. One that has no event sheet gets \a usualSheet.
[[nodiscard]] Nodes writeLocations(Conversion &conversion, const QString &usualSheet);

} // namespace latchkey::construct2

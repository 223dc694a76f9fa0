#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// A `sheet` for each of the project's event sheets.
[[nodiscard]] Nodes writeSheets(Conversion &conversion);

} // namespace latchkey::construct2

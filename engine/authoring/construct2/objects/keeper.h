#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

// What Construct's runtime keeps for itself is in the states of an unseen character, the keeper. What must
// outlast a game is in persistent variables that are named like those states.

namespace latchkey::construct2 {

/// An expression for `windowWidth`, `windowHeight`, `layoutWidth` or `layoutHeight`, or for a bound on
/// scrolling: `leastScroll`, `mostScrollX` or `mostScrollY`. Empty for any other name.
[[nodiscard]] QString measureOf(Conversion &conversion, QStringView name);

/// Blocks that tell the sheets, a tick later as in Construct, that a file, an item of the storage or a save
/// is ready. Call it after writeSheets().
[[nodiscard]] Nodes keeperRules(Conversion &conversion);

/// Call these last. Each is empty if the story needs none.
[[nodiscard]] Nodes writeKeeper(const Conversion &conversion);
[[nodiscard]] Nodes writePersistentVariables(const Conversion &conversion);

} // namespace latchkey::construct2

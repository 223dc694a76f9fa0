#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

// The internal values of Construct's runtime become states of an invisible character with the id `game`.
// Values that must outlast a game become persistent variables with names of the same form, such as
// `game.storage`.

namespace latchkey::construct2 {

/// An expression for `windowWidth`, `windowHeight`, `layoutWidth` or `layoutHeight`, or for a bound on
/// scrolling: `leastScroll`, `mostScrollX` or `mostScrollY`. Empty for any other name.
[[nodiscard]] QString measureOf(Conversion &conversion, QStringView name);

/// Blocks that tell the sheets, a tick later as in Construct, that a file, an item of the storage or a save
/// is ready. Call it after writeSheets().
[[nodiscard]] Nodes gameRules(Conversion &conversion);

/// Call these after everything that adds to Conversion::gameStates. Each is empty if the story needs none.
[[nodiscard]] Nodes writeGameCharacter(const Conversion &conversion);
[[nodiscard]] Nodes writePersistentVariables(const Conversion &conversion);

} // namespace latchkey::construct2

#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// The `keyCode` of a browser's event lies below this.
inline constexpr int keyCodes = 256;

/// What a story calls the key with that code, on a keyboard of the United States. Empty if a story cannot
/// hear it.
[[nodiscard]] QString keyNameOf(int code);

/// Blocks that keep track of which keys are down, and of the last one. Call it after writeSheets().
[[nodiscard]] Nodes keyboardRules(const Conversion &conversion);

} // namespace latchkey::construct2

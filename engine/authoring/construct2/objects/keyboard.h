#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// One more than the highest `keyCode` of a browser's keyboard event.
inline constexpr int keyCodes = 256;

/// What a story calls the key with that code, in the US layout. Empty if stories do not support the key.
[[nodiscard]] QString keyNameOf(int code);

/// Blocks that keep track of which keys are down, and of the last one. Call it after writeSheets().
[[nodiscard]] Nodes keyboardRules(const Conversion &conversion);

} // namespace latchkey::construct2

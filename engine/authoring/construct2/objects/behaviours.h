#pragma once

#include "construct2/conversion.h"
#include "construct2/objects/settings.h"

namespace latchkey::construct2 {

/// The states that the behaviours of \a type need, with their initial values for \a instance.
[[nodiscard]] Settings behaviourStates(const Conversion &conversion, int type, const Instance &instance);

/// An "unsupported" comment for each behaviour of \a type that is not emulated.
[[nodiscard]] QStringList behaviourMarks(Conversion &conversion, int type);

/// Blocks that emulate Construct's built-in behaviours. They run on each tick, before the layout's own sheet.
[[nodiscard]] Nodes behaviourRules(Conversion &conversion);

} // namespace latchkey::construct2

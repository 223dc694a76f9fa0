#pragma once

#include "construct2/conversion.h"
#include "construct2/objects/settings.h"

namespace latchkey::construct2 {

/// What the behaviours of \a type keep in \a instance.
[[nodiscard]] Settings behaviourStates(const Conversion &conversion, int type, const Instance &instance);

/// Marks for the behaviours of \a type that a story cannot do.
[[nodiscard]] QStringList behaviourMarks(Conversion &conversion, int type);

/// Blocks that do what Construct does unasked, each tick before the layout's own sheet.
[[nodiscard]] Nodes behaviourRules(const Conversion &conversion);

} // namespace latchkey::construct2

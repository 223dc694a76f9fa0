#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// An `object` for each type whose instances lie on layers. Call it after writeSheets(). Throws Malformed if
/// a type is too large for a story.
[[nodiscard]] Nodes writePrototypes(Conversion &conversion);

/// A `worlditem` or a `label`, with what sets \a instance apart from its prototype.
[[nodiscard]] Node writeInstance(Conversion &conversion, const Instance &instance, const QString &id);

/// An "unsupported" comment for each of \a effects, and for a blend mode if \a blends is set.
[[nodiscard]] QStringList effectMarks(Conversion &conversion, const QStringList &effects,
                                      bool blends = false);

} // namespace latchkey::construct2

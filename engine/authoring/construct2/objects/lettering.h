#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// Whether the instances of \a type become labels.
[[nodiscard]] bool isLettered(const ObjectType &type);

/// Gives \a node the text and the look that \a properties describe, as far as they differ from \a usual.
void setLettering(Conversion &conversion, Node &node, int type, const Properties &properties,
                  const Properties *usual = nullptr);

} // namespace latchkey::construct2

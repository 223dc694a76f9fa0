#pragma once

#include "construct2/nodes.h"
#include "construct2/read/project.h"

namespace latchkey::construct2 {

/// Whether its instances become labels.
[[nodiscard]] bool isLettered(const ObjectType &type);

/// Gives \a node the text and look that \a properties describe, as far as they differ from \a usual.
void setLettering(Node &node, const ObjectType &type, const Properties &properties,
                  const Properties *usual = nullptr);

} // namespace latchkey::construct2

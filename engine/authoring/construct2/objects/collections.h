#pragma once

#include "construct2/conversion.h"
#include "construct2/nodes.h"

// An Array or a Dictionary becomes an unseen character. It has the object's instance variables, and its
// content in the state `cells`. A variable would not do, since "Reset global variables" leaves arrays alone.

namespace latchkey::construct2 {

/// A `character` for each collection that the sheets use. Call it after writeSheets().
[[nodiscard]] Nodes writeCollections(Conversion &conversion);

/// Blocks that reset the collections which are not global, whenever a location is entered.
[[nodiscard]] Nodes collectionRules(const Conversion &conversion);

} // namespace latchkey::construct2

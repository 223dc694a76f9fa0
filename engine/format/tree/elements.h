#pragma once

#include "format/tree/vocabulary.h"

namespace latchkey {

/// Builds the table that vocabulary() keeps.
[[nodiscard]] std::vector<ElementSpec> allElements();

} // namespace latchkey

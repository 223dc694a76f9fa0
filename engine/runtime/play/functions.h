#pragma once

#include "model/expression.h"

#include <span>

namespace latchkey {

/// Applies one of the operators that depend on their operands alone, other than Conditional.
[[nodiscard]] Value applyOperator(Operator op, std::span<const Value> operands);

} // namespace latchkey

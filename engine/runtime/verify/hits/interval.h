#pragma once

#include "model/expression.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace latchkey {

/// The numbers from `low` to `high`. By default, all.
struct Interval
{
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    [[nodiscard]] Interval united(Interval other) const
    {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
};

/// The values that \a expression may have, or nothing if it may have any.
[[nodiscard]] std::optional<std::vector<Value>> valuesOf(const Expression &expression);

/// Interval arithmetic: bounds on the value of \a expression in any state.
[[nodiscard]] Interval boundsOf(const Expression &expression);

} // namespace latchkey

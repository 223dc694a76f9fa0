#pragma once

#include "verify/rules/rules.h"

// Estimates of memory. Unlike a measurement, they are the same on every run.

namespace latchkey::proving {

/// What the heap and a container add to each of its entries.
inline constexpr std::size_t bytesPerEntry = 96;

/// What it holds on the heap.
[[nodiscard]] std::size_t bytesOf(const State &state);
[[nodiscard]] std::size_t bytesOf(const Rules &rules);

} // namespace latchkey::proving

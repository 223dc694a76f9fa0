#pragma once

#include "verify/rules/rules.h"

// Estimates of memory. Unlike a measurement, they are the same on every run.

namespace latchkey::proving {

/// The overhead of the heap and of a container for each entry.
inline constexpr std::size_t bytesPerEntry = 96;

/// The bytes that \a state holds on the heap.
[[nodiscard]] std::size_t bytesOf(const State &state);
[[nodiscard]] std::size_t bytesOf(const Rules &rules);

} // namespace latchkey::proving

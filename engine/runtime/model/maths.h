#pragma once

#include <algorithm>
#include <cstddef>

// The C library's results for these differ in the last bit from one platform to the next, and a game that
// computes with them would play differently there. These use only the operations that IEEE 754 defines
// exactly. They work in double-double arithmetic, and so nearly always give the correctly rounded result.
namespace latchkey::maths {

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double log(double number);
[[nodiscard]] double pow(double base, double exponent);

/// The index nearest to \a number among \a size elements, of which there must be at least one.
[[nodiscard]] inline std::size_t clampedIndex(double number, std::size_t size)
{
    return number > 0 ? static_cast<std::size_t>(std::min(number, static_cast<double>(size - 1))) : 0;
}

} // namespace latchkey::maths

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>

namespace latchkey::maths {

// The C library's results for these five differ in the last bit from one platform to the next, and a game
// that computes with them would play differently there. These use only the operations that IEEE 754 defines
// exactly. They work in double-double arithmetic, and so nearly always give the correctly rounded result.

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double log(double number);
[[nodiscard]] double pow(double base, double exponent);

/// Unlike std::clamp, it gives \a low for NaN, and \a high if the bounds are crossed.
[[nodiscard]] inline double clamp(double number, double low, double high)
{
    return std::fmin(std::fmax(number, low), high);
}

/// \a number rounded down, if that is an index among \a size elements.
[[nodiscard]] inline std::optional<std::size_t> checkedIndex(double number, std::size_t size)
{
    if (number >= 0 && number < static_cast<double>(size))
        return static_cast<std::size_t>(number);
    return std::nullopt;
}

/// The index nearest to \a number among \a size elements, of which there must be at least one.
[[nodiscard]] inline std::size_t clampedIndex(double number, std::size_t size)
{
    return number > 0 ? static_cast<std::size_t>(std::min(number, static_cast<double>(size - 1))) : 0;
}

} // namespace latchkey::maths

#pragma once

// The C library's results for these differ in the last bit from one platform to the next, and a game that
// computes with them would play differently there. These use only the operations that IEEE 754 defines
// exactly. They work in double-double arithmetic, and so nearly always give the correctly rounded result.
namespace latchkey::maths {

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] double log(double number);
[[nodiscard]] double pow(double base, double exponent);

} // namespace latchkey::maths

#pragma once

#include <QByteArray>

// One puzzle of any size in one room, in the script syntax. Each comment gives the fewest commands that win.

namespace latchkey::test {

/// 2 n + 1. The well holds \a water buckets.
[[nodiscard]] QByteArray firesPuzzle(int count, int water);
/// 2 n + 1. Each ware costs any one coin. With a \a drain, a coin can be wasted.
[[nodiscard]] QByteArray coinsPuzzle(int count, bool drain);
/// 4 n + 1, for so many keypads of four digits.
[[nodiscard]] QByteArray keypadsPuzzle(int count);
/// The digits of a code that each game draws anew, and 1.
[[nodiscard]] QByteArray randomCodePuzzle(int digits);
/// 2^n, for the towers of Hanoi, with one command for each move.
[[nodiscard]] QByteArray hanoiPuzzle(int discs);
/// Lights out on a square, which pressing its diagonal solves.
[[nodiscard]] QByteArray lightsPuzzle(int side);

} // namespace latchkey::test

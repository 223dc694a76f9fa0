#pragma once

#include <QByteArray>

namespace latchkey::test {

/// A few rooms with two or three small puzzles of the kinds that real games have, some of them flawed. They
/// may share money, a lever or a one-way door. The same for the same seed.
[[nodiscard]] QByteArray randomPuzzleStory(std::uint64_t seed);

} // namespace latchkey::test

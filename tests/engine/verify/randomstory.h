#pragma once

#include <QByteArray>

namespace latchkey::test {

/// The XML of a small story: rooms joined by the usual puzzles, and events that do anything at all.
[[nodiscard]] QByteArray randomStory(std::uint64_t seed);

/// Every third story is. The others also draw on some of the extensions.
[[nodiscard]] bool isClassic(std::uint64_t seed);

} // namespace latchkey::test

#pragma once

#include <QByteArray>

namespace latchkey::test {

/// The XML of a small story: rooms joined by the usual puzzles, and events that do anything at all.
/// Every third is classic; the others also draw on some of the extensions.
[[nodiscard]] QByteArray randomStory(std::uint64_t seed);

} // namespace latchkey::test

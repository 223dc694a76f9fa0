#pragma once

#include <QByteArray>
#include <QStringList>

namespace latchkey::test {

/// The XML of a small story whose puzzles are typed, dragged or worked by keys, with things that ride on
/// others, and an array. It keeps to the grid and the pictures of randomStory().
[[nodiscard]] QByteArray randomInputStory(std::uint64_t seed);

/// At least one text for each way in which such a story can take what is typed.
[[nodiscard]] const QStringList &textsWorthTyping();

} // namespace latchkey::test

#pragma once

#include "format/loadedstory.h"
#include "play/world.h"

namespace latchkey::test {

/// The XML of a small story: rooms joined by the usual puzzles, and events that do anything at all.
[[nodiscard]] QByteArray randomStory(std::uint64_t seed);

/// Every third story is. The others also draw on some of the extensions.
[[nodiscard]] bool isClassic(std::uint64_t seed);

/// With the pictures that it names, but for `a.png`, which is missing.
[[nodiscard]] StoryPtr loadRandomStory(std::uint64_t seed);
/// Another story, with those same pictures.
[[nodiscard]] StoryPtr loadWithSquares(const QByteArray &xml);

/// Whether the pointer can hit \a thing in such a story, where all is made of squares of one grid. It shares
/// nothing with the verifier, or with the hit test.
[[nodiscard]] bool canHitInRandomStory(const World &world, ThingId thing);

} // namespace latchkey::test

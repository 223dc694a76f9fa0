#pragma once

#include "format/tree/diagnostic.h"
#include "format/tree/node.h"

#include "model/geometry.h"

namespace latchkey {

namespace limits {
/// Characters in an id.
constexpr int idLength = 1000;
/// States, poses, tegs and scripts of one thing or prototype.
constexpr int members = 1000;
} // namespace limits

/// Validates a tree against the vocabulary. It reports unknown or misplaced elements and attributes, and
/// missing or malformed values, all of which the compiler silently skips. Fails only if a limit is passed.
[[nodiscard]] bool checkShape(const Node &root, Diagnostics &diagnostics);

/// \a message with what to write instead, if \a word is how other languages say something in \a parent.
[[nodiscard]] std::optional<QString> amendForeignWord(const QString &message, QStringView word, Tag parent);

/// "x,y x,y x,y ...", with at least three corners.
[[nodiscard]] std::optional<std::vector<Point>> parsePoints(const Written &written);
/// "#rgb", "#rrggbb" or "#aarrggbb", given in one of the long forms.
[[nodiscard]] std::optional<QString> parseColour(const Written &written);
/// The position of \a written among the spec's words, in any letter case.
[[nodiscard]] std::optional<int> parseWord(const Written &written, const ValueSpec &spec);

} // namespace latchkey

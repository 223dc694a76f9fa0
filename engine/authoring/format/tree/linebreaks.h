#pragma once

#include <QString>

// Chinese and Japanese have no spaces between words, so a line break in their source must not become one.

namespace latchkey {

/// \a text without the line breaks, and the white space around them, that lie within Chinese or Japanese. A
/// `${...}` and the ends of \a text count as part of what is beside them.
[[nodiscard]] QString joinedLines(QString text);

/// \a text without the spaces that stand where joinedLines() would remove a line break. The result is the
/// same wherever the lines of a text were broken, and whether or not that left a space.
[[nodiscard]] QString withoutJoiningSpaces(QString text);

} // namespace latchkey

#pragma once

#include "format/script/parser.h"

namespace latchkey::script {

// Reads a script exactly as Ogre does, including its quirks. The parser for stories reads those cases as the
// author meant them, or reports an error. Only `latchkey tree` uses these functions.

[[nodiscard]] tl::expected<SyntaxTree, SyntaxError> parseAsOgre(QStringView text);
/// What the \a inside of a quote stands for.
[[nodiscard]] QString unescapedAsOgre(QStringView inside);

} // namespace latchkey::script

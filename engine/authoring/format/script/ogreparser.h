#pragma once

#include "format/script/parser.h"

namespace latchkey::script {

// Ogre's own reading of a script, with its accidents. A story's parser takes those as they were meant, or as
// errors. Only `latchkey tree` uses these.

[[nodiscard]] tl::expected<SyntaxTree, SyntaxError> parseAsOgre(QStringView text);
/// What the \a inside of a quote stands for.
[[nodiscard]] QString unescapedAsOgre(QStringView inside);

} // namespace latchkey::script

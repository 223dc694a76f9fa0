#pragma once

#include "format/tree/node.h"

namespace latchkey {

/// \a node in the script syntax, as a person would have written it, with its comments; indented by four
/// spaces, with line feeds. A story is a whole file, and any other element one statement.
///
/// It reads the same parts of the tree as writeXml().
[[nodiscard]] QString writeScript(const Node &node);

} // namespace latchkey

#pragma once

#include "format/write/layout.h"

namespace latchkey {

/// \a node in the script syntax, as a person would have written it, with its comments; indented by four
/// spaces, with line feeds. A story is a whole file, and any other element one statement.
///
/// It reads the same parts of the tree as writeXml(). What a story would pass over, such as an unknown
/// element, becomes a comment.
[[nodiscard]] QString writeScript(const Node &node);

/// The lines of \a node as a child of \a parent, without the last line feed.
[[nodiscard]] QString writeScript(const Node &node, Tag parent, const Layout &layout);

} // namespace latchkey

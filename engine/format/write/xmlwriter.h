#pragma once

#include "format/tree/node.h"

namespace latchkey {

/// \a node as XML that a person would have written, with its comments; indented by tabs, with line feeds.
/// A story or prototype comes with an XML declaration for UTF-8.
///
/// Only tags, attributes, texts, children and comments are read, so a tree made by hand needs no spans, and a
/// `name` only where its tag is Unknown. An event's id is its `id` attribute, or else its name.
[[nodiscard]] QString writeXml(const Node &node);

} // namespace latchkey

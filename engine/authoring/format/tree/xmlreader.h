#pragma once

#include "format/tree/diagnostic.h"
#include "format/tree/node.h"

namespace latchkey {

namespace limits {
/// Elements inside each other.
constexpr int nesting = 200;
/// Of one file: elements, attributes and comments, or a script's words. Each takes far more memory than it
/// has characters.
constexpr int parts = 3'000'000;
} // namespace limits

/// Reads one of \a sources as XML. Gives nothing, after an error, if its syntax is broken or passes a limit.
[[nodiscard]] std::optional<Node> readXml(const Sources &sources, int file, Diagnostics &diagnostics);

} // namespace latchkey

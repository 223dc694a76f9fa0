#pragma once

#include "format/tree/diagnostic.h"

namespace latchkey {

enum class Colour : std::uint8_t { Off, On };

/// Diagnostic::toString() for a person at a terminal: with its line of \a sources, cut to a width that fits,
/// and a caret under the cause.
[[nodiscard]] QString withSnippet(const Diagnostic &diagnostic, const Sources &sources, Colour colour);

} // namespace latchkey

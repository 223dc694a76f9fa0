#pragma once

#include <string>

namespace latchkey {

/// These know the Latin, Greek and Cyrillic letters of Europe, and keep every offset into the text.
[[nodiscard]] std::string lowerCase(std::string text);
[[nodiscard]] std::string upperCase(std::string text);

} // namespace latchkey

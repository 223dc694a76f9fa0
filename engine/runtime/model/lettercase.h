#pragma once

#include <string>
#include <string_view>

namespace latchkey {

// Unicode's simple case mappings, which give one character for each. The texts are UTF-8.

[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string upperCase(std::string_view text);
/// \a text with its first letter in upper case.
[[nodiscard]] std::string capitalized(std::string_view text);
/// The same for all texts that differ only in letter case.
[[nodiscard]] std::string foldedCase(std::string_view text);

} // namespace latchkey

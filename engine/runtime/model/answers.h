#pragma once

#include "model/value.h"

#include <string>
#include <string_view>
#include <vector>

// The texts that a player types.
namespace latchkey {

namespace limits {
constexpr std::size_t typedCharacters = 200;
} // namespace limits

/// \a text as a story gets it: trimmed, with one space for each run of white space and control characters.
[[nodiscard]] std::string tidiedAnswer(std::string_view text);
/// What a variable of \a type gets. For a number, a text that is none counts as 0.
[[nodiscard]] Value typedValue(const std::string &text, Type type);
/// The texts between the bars of an answer's `is`, tidied.
[[nodiscard]] std::vector<std::string> alternativesOf(std::string_view list);
/// Ignores letter case, the form of an apostrophe, and a closing full stop, question or exclamation mark.
/// Both texts must be tidied.
[[nodiscard]] bool isSameAnswer(std::string_view one, std::string_view other);

} // namespace latchkey

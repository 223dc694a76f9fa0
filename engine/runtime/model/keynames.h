#pragma once

#include "model/value.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace latchkey {

/// The keys that a story can listen for, beside those that type one character. Tab stays the player's, so
/// that the keyboard can always leave the game.
inline constexpr auto namedKeys =
    std::to_array<std::string_view>({"space", "enter", "escape", "backspace", "delete", "left", "right", "up",
                                     "down", "home", "end", "pageup", "pagedown", "shift", "control"});

/// The key that is offered for a trigger which names none.
inline constexpr std::string_view anyKey = "space";

/// \a name must be in lower case.
[[nodiscard]] inline bool isKeyName(std::string_view name)
{
    return characterCount(name) == 1 || std::ranges::count(namedKeys, name) > 0;
}

} // namespace latchkey

#pragma once

#include "playthrough/input.h"

namespace latchkey::player {

/// Hands input to the game that is being played, and tells whether it meant anything.
using Send = std::function<bool(const Input &)>;

} // namespace latchkey::player

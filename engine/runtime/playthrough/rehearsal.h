#pragma once

#include "play/world.h"

#include <functional>

namespace latchkey {

/// Tries what the player can do next, the likelier commands first, and hands each outcome to \a take until
/// that returns false. The outcomes have their scenes.
void rehearse(const World &world, const std::function<bool(const Outcome &)> &take);

} // namespace latchkey

#pragma once

#include "verify/rules/rules.h"

// The inverse of encode(): these put a state together from the parts of others.

namespace latchkey::proving {

/// Gives \a to what \a from has for the fact. The facts that share its Slot must be transplanted as well.
void transplant(const Rules &rules, FactId id, const State &from, State &to);
/// Likewise for where the player and all walkers are, and the open menus.
void transplantPosition(const Story &story, const State &from, State &to);

/// Sorts the items whose order does not matter. That makes the lowest of interchangeable items the first,
/// which is the one state of its symmetry class that the diagrams play on from.
void normalizeInventory(const Rules &rules, State &state);

} // namespace latchkey::proving

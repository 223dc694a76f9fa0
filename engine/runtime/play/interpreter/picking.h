#pragma once

#include "model/condition.h"
#include "model/geometry.h"
#include "play/state.h"

#include <functional>

namespace latchkey::interpreter {

class Interpreter;

using Picks = decltype(Bindings::picks);

/// Keeps those of \a things that pass \a test, and tells whether any does.
bool narrow(Interpreter &game, const ThingRef &things, const std::function<bool(ThingId)> &test);
bool holds(Interpreter &game, const condition::Pick &test, bool negated);
bool holds(Interpreter &game, const condition::PickOne &one);
bool holds(Interpreter &game, const condition::Overlaps &test, bool negated);
/// Picks those of \a things that cover \a point. If it fails, it leaves the picks as they are.
bool covers(Interpreter &game, const ThingRef &things, Point point, bool negated = false);

/// What each turn of a loop over things picks.
[[nodiscard]] std::vector<Picks> turnsOf(Interpreter &game, const condition::ForEach &each);
[[nodiscard]] std::vector<Picks> turnsOf(Interpreter &game, const condition::Collides &collides);

/// Sorted.
[[nodiscard]] std::vector<ThingId> withoutRepeats(std::vector<ThingId> things);

} // namespace latchkey::interpreter

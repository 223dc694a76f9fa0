#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// A restacked thing gets a `z` beyond this, or below its negative.
inline constexpr double beyondAllWritten = 1e6;

/// Puts \a thing in front of or behind all others of its layer.
void restack(Interpreter &game, ThingId thing, bool front);
void setLayer(Interpreter &game, const action::SetLayer &action);

} // namespace latchkey::interpreter

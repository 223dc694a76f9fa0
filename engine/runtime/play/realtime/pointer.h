#pragma once

#include "play/command.h"

namespace latchkey::interpreter {

class Interpreter;

/// Puts the pointer where a click fell. It goes down after the next tick, and up after the one after.
void aimPointer(Interpreter &game, const command::Act &act);
/// Moves a click on to its next phase, and fires the triggers for that.
void advancePointer(Interpreter &game);

} // namespace latchkey::interpreter

#pragma once

#include "play/command.h"

namespace latchkey::interpreter {

class Interpreter;

/// Runs the target's event for the verb, then the triggers. If there are neither, it does what the verb does
/// by default.
void dispatch(Interpreter &game, const command::Act &act);

} // namespace latchkey::interpreter

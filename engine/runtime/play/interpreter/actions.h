#pragma once

#include "play/interpreter/interpreter.h"

namespace latchkey::interpreter {

Flow perform(Interpreter &game, const Action &action);

} // namespace latchkey::interpreter

#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// Fires `frameChange` if the picture changes.
void showFrame(Interpreter &game, ThingId thing, const std::string &pose, double frame);
void animate(Interpreter &game, const action::Animate &action);

} // namespace latchkey::interpreter

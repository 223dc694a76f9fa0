#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

void editCells(Interpreter &game, const action::EditCells &action);

} // namespace latchkey::interpreter

#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

void enter(Interpreter &game, LocationId location);
/// Notes where the player is to go when the turn ends.
void planTravel(Interpreter &game, const action::GotoLater &action);
/// Takes the player to the destination that planTravel() has noted, if there is one.
void travel(Interpreter &game);

} // namespace latchkey::interpreter

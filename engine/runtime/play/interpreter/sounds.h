#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

void startSound(Interpreter &game, const action::StartSound &action);
void stopSound(Interpreter &game, const action::StopSound &action);
void setVolume(Interpreter &game, const action::SetVolume &action);
/// Removes the sounds whose time is over, and fires `soundEnd` for each.
void endSounds(Interpreter &game);

} // namespace latchkey::interpreter

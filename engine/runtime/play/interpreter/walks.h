#pragma once

#include "model/action.h"
#include "play/command.h"

namespace latchkey::interpreter {

class Interpreter;

/// Walks the hero as \a command needs. Returns false if something has happened in the command's place: the
/// walk has ended in a zone, whose event has run, or no path leads there, which has been said.
[[nodiscard]] bool approach(Interpreter &game, const Command &command);

void walk(Interpreter &game, const action::Walk &action);
void turn(Interpreter &game, const action::Turn &action);
void put(Interpreter &game, const action::Put &action);
void follow(Interpreter &game, const action::Follow &action);
void setHero(Interpreter &game, const action::SetHero &action);

} // namespace latchkey::interpreter

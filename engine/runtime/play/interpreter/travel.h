#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// Makes \a location the current one, without any of its events.
void show(Interpreter &game, LocationId location);
/// Takes the player there, and the hero to \a entrance or the usual one.
void enter(Interpreter &game, LocationId location, const std::optional<Entrance> &entrance = {});
/// Like enter(), for a game that begins. A hero who is there already stays where it stands.
void openAt(Interpreter &game, LocationId location);
/// Notes where the player is to go when the turn ends.
void planTravel(Interpreter &game, const action::GotoLater &action);
/// Takes the player to the destination that planTravel() has noted, if there is one.
void travel(Interpreter &game);

} // namespace latchkey::interpreter

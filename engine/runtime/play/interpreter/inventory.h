#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// Does nothing if \a item is carried, removed, or no item.
void pickUp(Interpreter &game, ThingId item);
void drop(Interpreter &game, ThingId item);
/// Like drop(). The item can be given again, unless it was removed while the player carried it.
void discard(Interpreter &game, ThingId item);
void replaceItem(Interpreter &game, const action::ReplaceInInventory &action);

} // namespace latchkey::interpreter

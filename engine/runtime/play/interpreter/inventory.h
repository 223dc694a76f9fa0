#pragma once

#include "model/action.h"

namespace latchkey::interpreter {

class Interpreter;

/// Does nothing if \a item is carried, removed, or no item. Another hero who holds it loses it.
void pickUp(Interpreter &game, ThingId item);
void drop(Interpreter &game, ThingId item);
/// Like drop(). The item can be given again, unless it was removed while the player carried it.
void discard(Interpreter &game, ThingId item);
void replaceItem(Interpreter &game, const action::ReplaceInInventory &action);
void give(Interpreter &game, const action::Give &action);
/// Stows the inventory away as that of the hero \a from, and takes out that of \a to.
void swapInventories(Interpreter &game, ThingId from, ThingId to);

} // namespace latchkey::interpreter

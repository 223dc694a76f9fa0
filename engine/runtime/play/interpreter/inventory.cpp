#include "play/interpreter/inventory.h"

#include "play/interpreter/interpreter.h"

#include <algorithm>

namespace latchkey::interpreter {

void pickUp(Interpreter &game, ThingId item)
{
    Flags &flags = game.state.flags[item];
    if (flags.has(Flag::Carried) || flags.has(Flag::Removed)
        || game.world().definition(item).kind != ThingKind::Item)
        return;
    flags.set(Flag::Carried);
    flags.set(Flag::Taken);
    game.state.inventory.push_back(item);
}

void drop(Interpreter &game, ThingId item)
{
    if (game.world().has(item, Flag::Carried))
        std::erase(game.state.inventory, item);
    game.state.flags[item].set(Flag::Carried, false);
}

void discard(Interpreter &game, ThingId item)
{
    if (game.world().has(item, Flag::Removed))
        game.instances.announceLoss(item);
    drop(game, item);
}

void replaceItem(Interpreter &game, const action::ReplaceInInventory &action)
{
    const ThingId oldItem = game.scope.carried(action.oldItem);
    const ThingId newItem = game.scope.one(action.newItem);
    if (!oldItem || !newItem || oldItem == newItem || game.world().has(newItem, Flag::Removed)
        || game.world().definition(newItem).kind != ThingKind::Item)
        return;
    if (!game.world().has(newItem, Flag::Carried)) {
        game.state.inventory.insert(std::ranges::find(game.state.inventory, oldItem), newItem);
        game.state.flags[newItem].set(Flag::Carried);
        game.state.flags[newItem].set(Flag::Taken);
    }
    discard(game, oldItem);
}

} // namespace latchkey::interpreter

#include "play/interpreter/inventory.h"

#include "play/interpreter/interpreter.h"

#include <algorithm>

namespace latchkey::interpreter {

namespace {

void unstow(Interpreter &game, ThingId item)
{
    std::erase_if(game.state.stowed, [item](const State::Stowed &stowed) { return stowed.item == item; });
}

} // namespace

void pickUp(Interpreter &game, ThingId item)
{
    Flags &flags = game.state.flags[item];
    if (flags.has(Flag::Carried) || flags.has(Flag::Removed)
        || game.world().definition(item).kind != ThingKind::Item)
        return;
    unstow(game, item);
    flags.set(Flag::Carried);
    flags.set(Flag::Taken);
    game.state.inventory.push_back(item);
}

void drop(Interpreter &game, ThingId item)
{
    if (game.world().has(item, Flag::Carried))
        std::erase(game.state.inventory, item);
    unstow(game, item);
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
        unstow(game, newItem);
        game.state.flags[newItem].set(Flag::Carried);
        game.state.flags[newItem].set(Flag::Taken);
    }
    discard(game, oldItem);
}

void give(Interpreter &game, const action::Give &action)
{
    const ThingId item = game.scope.carried(action.item);
    const ThingId receiver = game.scope.one(action.receiver);
    if (!item || !game.world().isWalker(receiver) || receiver == game.world().hero())
        return;
    drop(game, item);
    game.state.stowed.push_back({item, receiver});
}

void swapInventories(Interpreter &game, ThingId from, ThingId to)
{
    State &state = game.state;
    for (const ThingId item : std::exchange(state.inventory, {})) {
        state.flags[item].set(Flag::Carried, false);
        state.stowed.push_back({item, from});
    }
    std::erase_if(state.stowed, [&](const State::Stowed &stowed) {
        if (stowed.holder != to)
            return false;
        state.flags[stowed.item].set(Flag::Carried);
        state.inventory.push_back(stowed.item);
        return true;
    });
}

} // namespace latchkey::interpreter

#include "play/interpreter/cells.h"

#include "play/interpreter/interpreter.h"

namespace latchkey::interpreter {

namespace {

using Change = action::EditCells::Change;

/// Moving this many cells counts as one action.
constexpr std::size_t cellsPerAction = 256;

/// Tells whether \a cells has kept to its limits.
bool change(Collection &cells, const action::EditCells &action, std::span<const Value> at, const Value &value)
{
    const double end = cells.size(action.axis);
    switch (action.change) {
    case Change::Set:
        return cells.set(at, value);
    case Change::Insert:
        return cells.insert(action.axis, at.empty() ? end : at.front().toNumber(), value);
    case Change::Remove:
        cells.remove(action.axis, at.empty() ? end - 1 : at.front());
        break;
    case Change::Clear:
        return cells.clear(value);
    case Change::Resize:
        return cells.resize({at[0].toNumber(), at[1].toNumber(), at[2].toNumber()});
    case Change::Sort:
        cells.sort(action.axis);
        break;
    case Change::Reverse:
        cells.reverse(action.axis);
        break;
    }
    return true;
}

/// \a holderOf gives the variable or property that holds the collection. It is called last, because an
/// operand may call a function that changes the state.
void edit(Interpreter &game, const action::EditCells &action, const std::function<Value &()> &holderOf)
{
    const std::vector<Value> at = game.evaluator.evaluateAll(action.at);
    const Value value = game.evaluator.evaluate(action.value);

    Value &holder = holderOf();
    if (game.scope.overrun || !holder.collection())
        return;
    const Collection *shared = holder.collection();
    Collection &cells = holder.ownCollection();
    const std::size_t before = cells.cells().size();
    if (!change(cells, action, at, value))
        game.scope.refuse(Refusal::Cause::TooManyCells);
    const bool isAtEnd = action.change <= Change::Remove && action.axis == Axis::X && at.empty();
    const bool touchesAll = shared != &cells || (action.change != Change::Set && !isAtEnd);
    const std::size_t effort = action.change == Change::Sort ? 32 : 1;
    game.spend(touchesAll ? effort * std::max(before, cells.cells().size()) / cellsPerAction : 0);
}

} // namespace

void editCells(Interpreter &game, const action::EditCells &action)
{
    const Expression &target = action.target;
    if (target.variable) {
        edit(game, action, [&]() -> Value & {
            // This notes that a local variable must be reset.
            game.setVariable(target.variable, game.state.variables[target.variable]);
            return game.state.variables[target.variable];
        });
        return;
    }
    game.forEach(target.thing, [&](ThingId thing) {
        edit(game, action, [&]() -> Value & {
            return game.state.properties
                .try_emplace({thing, target.property}, game.world().property(thing, target.property))
                .first->second;
        });
    });
}

} // namespace latchkey::interpreter

#include "play/interpreter/triggers.h"

#include "model/lettercase.h"
#include "play/interpreter/blocks.h"
#include "play/interpreter/picking.h"

#include <algorithm>

namespace latchkey::interpreter {

namespace {

bool ancestorsHold(Interpreter &game, BlockId block, const Stimulus &stimulus)
{
    if (!block)
        return true;
    const BlockRun run{.block = game.story.blocks[block], .stimulus = &stimulus};
    if (!ancestorsHold(game, run.block.parent, stimulus))
        return false;
    if (run.block.any && !run.block.conditions.empty())
        return anyHolds(game, run);
    return std::ranges::all_of(run.block.conditions,
                               [&](const Condition &test) { return holds(game, test, &run); });
}

} // namespace

bool Triggers::fits(const condition::On &on, const Stimulus *stimulus)
{
    if (!stimulus || stimulus->verb != on.verb || (!on.name.empty() && on.name != stimulus->name))
        return false;
    if (stimulus->atPointer)
        return on.target && covers(m_game, on.target, m_game.state.realTime.pointer.at + m_game.state.scroll);
    const auto binds = [&](ThingId target, ThingId item) {
        if ((on.target && !m_game.scope.matches(on.target, target))
            || (on.item && !m_game.scope.matches(on.item, item)))
            return false;
        m_game.scope.bindings.self = target;
        m_game.scope.bindings.used = item;
        if (on.item.prototype)
            m_game.scope.bindings.picks[on.item.prototype] = {item};
        if (on.target.prototype)
            m_game.scope.bindings.picks[on.target.prototype] = {target};
        return true;
    };
    return binds(stimulus->target, stimulus->item)
           || (stimulus->verb == Verb::useWith && m_game.world().has(stimulus->target, Flag::Carried)
               && binds(stimulus->item, stimulus->target));
}

bool Triggers::fire(const Stimulus &stimulus)
{
    return fire(m_game.story.locations[m_game.state.location].sheet, stimulus);
}

bool Triggers::fire(SheetId sheet, const Stimulus &stimulus)
{
    std::set<SheetId> visited;
    return sheet && fire(sheet, stimulus, visited);
}

bool Triggers::fire(SheetId sheet, const Stimulus &stimulus, std::set<SheetId> &visited)
{
    if (m_game.scope.overrun || !visited.insert(sheet).second)
        return false;
    const Rebind depth(m_game.depth, m_game.deeper());
    bool ran = false;
    for (const Sheet::Inclusion &include : m_game.story.sheets[sheet].includes)
        ran |= m_game.world().isInActiveGroups(include.parent) && fire(include.sheet, stimulus, visited);
    for (const BlockId block : listeners(sheet, stimulus.verb))
        ran |= !m_game.isOver() && fire(m_game.story.blocks[block], stimulus);
    return ran;
}

/// The sheet's blocks with a trigger for \a verb. They are cached, because one step can fire the same verb
/// for thousands of instances.
const std::vector<BlockId> &Triggers::listeners(SheetId sheet, VerbId verb)
{
    const auto [entry, isNew] = m_listeners.try_emplace({sheet, verb});
    const auto listens = [verb](const Condition &condition) {
        const auto *on = std::get_if<condition::On>(&condition.test);
        return on && on->verb == verb;
    };
    if (isNew) {
        std::ranges::copy_if(m_game.story.sheets[sheet].triggers, std::back_inserter(entry->second),
                             [&](BlockId block) {
                                 return std::ranges::any_of(m_game.story.blocks[block].conditions, listens);
                             });
    }
    return entry->second;
}

bool Triggers::fire(const Block &block, const Stimulus &stimulus)
{
    const Rebind event(m_game.scope.deferred.eventDepth, m_game.scope.deferred.beginEvent());
    const Rebind bound(m_game.scope.bindings, Bindings{});
    const auto isTriggered = [&](const Condition &condition) {
        const auto *on = std::get_if<condition::On>(&condition.test);
        return on && fits(*on, &stimulus);
    };
    if (std::ranges::none_of(block.conditions, isTriggered))
        return false;

    // The trigger runs with fresh local variables. Those of the interrupted body are restored afterwards.
    Interpreter::Locals interrupted = m_game.resetLocals();
    const Rebind position(m_game.scope.position, std::size_t{0});
    BlockRun run{.block = block, .stimulus = &stimulus};
    if (ancestorsHold(m_game, block.parent, stimulus)) {
        if (block.any)
            runBlockBody(m_game, run);
        else
            runConditions(m_game, run, 0);
    }
    m_game.resetLocals();
    for (auto &[variable, value] : interrupted)
        m_game.setVariable(variable, std::move(value));
    return run.ran;
}

void Triggers::announce(VerbId verb, ThingId thing)
{
    if (const BodyId script = m_game.world().eventFor(thing, verb))
        m_game.runAs(script, {.self = thing});
    fire({.verb = verb, .target = thing});
}

void Triggers::call(const std::string &name, std::vector<Value> arguments)
{
    m_game.spend();
    const Rebind given(m_game.scope.arguments, std::move(arguments));
    const Rebind result(m_result, Value());
    fire({.verb = Verb::function, .name = lowerCase(name)});
    m_game.scope.returned = m_result;
}

} // namespace latchkey::interpreter

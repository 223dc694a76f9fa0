#include "play/interpreter.h"

#include <algorithm>

namespace latchkey {

/// If so, binds the things that the trigger is about.
bool Interpreter::triggers(const condition::On &on, const Stimulus *stimulus)
{
    if (!stimulus || stimulus->verb != on.verb || (!on.name.empty() && on.name != stimulus->name))
        return false;
    if (stimulus->atPointer)
        return on.target && covers(on.target, m_state.pointer.at);
    const auto binds = [&](ThingId target, ThingId item) {
        if ((on.target && !m_scope.matches(on.target, target))
            || (on.item && !m_scope.matches(on.item, item)))
            return false;
        m_scope.bindings.self = target;
        m_scope.bindings.used = item;
        if (on.item.prototype)
            m_scope.bindings.picks[on.item.prototype] = {item};
        if (on.target.prototype)
            m_scope.bindings.picks[on.target.prototype] = {target};
        return true;
    };
    return binds(stimulus->target, stimulus->item)
           || (stimulus->item && world().has(stimulus->target, Flag::Carried)
               && binds(stimulus->item, stimulus->target));
}

/// In the sheet of the current location. Tells whether any block ran.
bool Interpreter::fire(const Stimulus &stimulus)
{
    return fire(m_story.locations[m_state.location].sheet, stimulus);
}

bool Interpreter::fire(SheetId sheet, const Stimulus &stimulus)
{
    std::set<SheetId> visited;
    return sheet && fire(sheet, stimulus, visited);
}

bool Interpreter::fire(SheetId sheet, const Stimulus &stimulus, std::set<SheetId> &visited)
{
    if (!visited.insert(sheet).second)
        return false;
    const Rebind depth(m_depth, deeper());
    bool ran = false;
    for (const Sheet::Inclusion &include : m_story.sheets[sheet].includes)
        ran |= isInActiveGroups(include.parent) && fire(include.sheet, stimulus, visited);
    for (const BlockId block : listeners(sheet, stimulus.verb))
        ran |= !m_state.ended && fire(m_story.blocks[block], stimulus);
    return ran;
}

/// The sheet's blocks with a trigger for \a verb. A step can raise one verb for thousands of instances.
const std::vector<BlockId> &Interpreter::listeners(SheetId sheet, VerbId verb)
{
    const auto [entry, isNew] = m_listeners.try_emplace({sheet, verb});
    const auto listens = [verb](const Condition &condition) {
        const auto *on = std::get_if<condition::On>(&condition.test);
        return on && on->verb == verb;
    };
    if (isNew) {
        std::ranges::copy_if(
            m_story.sheets[sheet].triggers, std::back_inserter(entry->second),
            [&](BlockId block) { return std::ranges::any_of(m_story.blocks[block].conditions, listens); });
    }
    return entry->second;
}

bool Interpreter::fire(const Block &block, const Stimulus &stimulus)
{
    const Rebind event(m_eventDepth, beginEvent());
    const Rebind bound(m_scope.bindings, Bindings{});
    const auto isTriggered = [&](const Condition &condition) {
        const auto *on = std::get_if<condition::On>(&condition.test);
        return on && triggers(*on, &stimulus);
    };
    if (std::ranges::none_of(block.conditions, isTriggered))
        return false;

    // The trigger gets fresh plain locals, and what it interrupts keeps its own.
    Locals interrupted = resetLocals();
    const Rebind position(m_scope.position, std::size_t{0});
    BlockRun run{.block = block, .stimulus = &stimulus};
    if (ancestorsHold(block.parent, stimulus)) {
        if (block.any)
            runBlockBody(run);
        else
            runConditions(run, 0);
    }
    resetLocals();
    for (auto &[variable, value] : interrupted)
        setVariable(variable, std::move(value));
    return run.ran;
}

bool Interpreter::ancestorsHold(BlockId block, const Stimulus &stimulus)
{
    if (!block)
        return true;
    const BlockRun run{.block = m_story.blocks[block], .stimulus = &stimulus};
    if (!ancestorsHold(run.block.parent, stimulus))
        return false;
    if (run.block.any && !run.block.conditions.empty())
        return anyHolds(run);
    return std::ranges::all_of(run.block.conditions,
                               [&](const Condition &test) { return holds(test, &run); });
}

bool Interpreter::isInActiveGroups(BlockId block) const
{
    for (; block; block = m_story.blocks[block].parent) {
        for (const Condition &condition : m_story.blocks[block].conditions) {
            const auto *gate = std::get_if<condition::GroupIsActive>(&condition.test);
            if (gate && m_state.inactiveGroups.contains(gate->group) != condition.negated)
                return false;
        }
    }
    return true;
}

} // namespace latchkey

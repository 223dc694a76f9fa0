#include "play/interpreter.h"

#include "model/overloaded.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

Interpreter::Flow Interpreter::runBlock(const Block &block, bool &branchTaken)
{
    if (block.hasTrigger && !block.any) {
        branchTaken = true;
        return Flow::Next;
    }
    const bool continuesChain = !block.conditions.empty() && block.conditions.front().is<condition::Else>();
    const bool takenBefore = continuesChain && branchTaken;
    BlockRun run{.block = block, .elseHolds = !takenBefore};
    const bool isGroup =
        block.conditions.size() == 1 && block.conditions.front().is<condition::GroupIsActive>();
    const Rebind event(m_eventDepth, beginEvent() - (isGroup ? 1 : 0));
    const Rebind bound(m_scope.bindings, m_scope.bindings);
    Flow flow = Flow::Next;
    if (!block.any || block.conditions.empty())
        flow = runConditions(run, 0);
    else if (anyHolds(run))
        flow = runBlockBody(run);
    branchTaken = takenBefore || (run.ran && std::ranges::none_of(block.conditions, &Condition::isLoop));
    return flow;
}

Interpreter::Flow Interpreter::runConditions(BlockRun &run, std::size_t from)
{
    const std::vector<Condition> &conditions = run.block.conditions;
    for (std::size_t at = from; at < conditions.size(); ++at) {
        if (conditions[at].isLoop())
            return runLoop(run, at);
        if (!holds(conditions[at], &run)) {
            say(conditions[at].falseMessage);
            return Flow::Next;
        }
    }
    return runBlockBody(run);
}

Interpreter::Flow Interpreter::runBlockBody(BlockRun &run)
{
    run.ran = true;
    const Flow flow = this->run(run.block.body);
    const bool endsHere = flow == Flow::Suspend || m_story.bodies[run.block.body].inSheet;
    return endsHere && !m_state.ended ? Flow::Next : flow;
}

Interpreter::Flow Interpreter::runLoop(BlockRun &run, std::size_t at)
{
    const Condition &loop = run.block.conditions[at];
    double first = 0;
    double stride = 1;
    double turns = std::numeric_limits<double>::infinity();
    std::string_view name;
    std::vector<Picks> picks;
    if (const auto *repeat = std::get_if<condition::Repeat>(&loop.test)) {
        turns = m_evaluator.number(repeat->count);
    } else if (const auto *range = std::get_if<condition::For>(&loop.test)) {
        first = m_evaluator.number(range->from);
        const double last = m_evaluator.number(range->to);
        stride = last < first ? -1 : 1;
        turns = std::floor(std::abs(last - first)) + 1;
        name = range->name;
    } else if (!loop.is<condition::While>()) {
        const auto *each = std::get_if<condition::ForEach>(&loop.test);
        picks = each ? turnsOf(*each) : turnsOf(std::get<condition::Collides>(loop.test));
        turns = static_cast<double>(picks.size());
    }

    // What every turn picks anew need not be copied for each.
    if (!picks.empty()) {
        for (const PrototypeId prototype : picks.front() | std::views::keys)
            m_scope.bindings.picks.erase(prototype);
    }

    const Rebind depth(m_depth, deeper());
    m_scope.loops.push_back({.name = name, .place = loop.place});
    Flow flow = Flow::Next;
    bool ranAtAll = false;
    for (std::size_t turn = 0; static_cast<double>(turn) < turns && flow == Flow::Next; ++turn) {
        spend();
        const Rebind bound(m_scope.bindings, m_scope.bindings);
        m_scope.loops.back().index = first + stride * static_cast<double>(turn);
        if (!picks.empty()) {
            picks[turn].merge(m_scope.bindings.picks);
            m_scope.bindings.picks = std::move(picks[turn]);
        }
        run.ran = false;
        flow = runConditions(run, at + 1);
        ranAtAll |= run.ran;
        if (m_scope.loops.back().stopped || (loop.is<condition::While>() && !run.ran))
            break;
    }
    m_scope.loops.pop_back();
    run.ran = ranAtAll;
    return flow;
}

bool Interpreter::holds(const Condition &condition, const BlockRun *run)
{
    using namespace condition;
    const auto verdict = [&](bool truth) { return truth != condition.negated; };
    return std::visit(
        Overloaded{
            [](const Never &) { return false; },
            [&](const Holds &test) { return verdict(m_evaluator.evaluate(test.expression).isTrue()); },
            [&](const HasFlag &test) {
                return narrow(test.thing, [&](ThingId thing) {
                    return verdict(world().has(thing, test.flag) == test.value);
                });
            },
            [&](const Pick &pick) { return holds(pick, condition.negated); },
            [&](const PickOne &one) { return holds(one); },
            [&](const PickAll &all) {
                m_scope.bindings.picks.erase(all.prototype);
                return !m_scope.present(all.prototype).empty();
            },
            [&](const Overlaps &test) { return holds(test, condition.negated); },
            [&](const Covers &test) {
                return covers(test.thing, {m_evaluator.number(test.x), m_evaluator.number(test.y)},
                              condition.negated);
            },
            [&](const Carries &test) { return verdict(static_cast<bool>(m_scope.carried(test.item))); },
            [&](const Uses &test) { return verdict(m_scope.matches(test.item, m_scope.bindings.used)); },
            [&](const GroupIsActive &test) { return verdict(!m_state.inactiveGroups.contains(test.group)); },
            [&](const Once &once) {
                m_reached.insert(once.mark);
                return !m_state.reachedLastTurn.contains(once.mark);
            },
            [&](const Every &every) { return timerFires(every); },
            [&](const Else &) { return run && run->elseHolds; },
            [&](const On &on) { return run && triggers(on, run->stimulus); },
            // A loop gets here only as a trigger's ancestor, where it counts as one turn.
            [](const auto &) { return true; },
        },
        condition.test);
}

} // namespace latchkey

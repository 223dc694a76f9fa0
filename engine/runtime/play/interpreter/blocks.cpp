#include "play/interpreter/blocks.h"

#include "model/overloaded.h"
#include "play/interpreter/clock.h"
#include "play/interpreter/picking.h"
#include "play/interpreter/speech.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

/// The prototypes whose picks \a tested narrows.
std::array<PrototypeId, 2> pickedBy(const Condition &tested)
{
    using namespace condition;
    using Pair = std::array<PrototypeId, 2>;
    return std::visit(
        Overloaded{
            [](const Pick &test) { return Pair{test.prototype}; },
            [](const PickOne &test) { return Pair{test.prototype}; },
            [](const HasFlag &test) { return Pair{test.thing.prototype}; },
            [&](const Covers &test) { return tested.negated ? Pair{} : Pair{test.thing.prototype}; },
            [&](const Overlaps &test) {
                return Pair{test.thing.prototype, tested.negated ? PrototypeId{} : test.other.prototype};
            },
            [](const auto &) { return Pair{}; },
        },
        tested.test);
}

Flow runLoop(Interpreter &game, BlockRun &run, std::size_t at)
{
    const Condition &loop = run.block.conditions[at];
    double first = 0;
    double stride = 1;
    double turns = std::numeric_limits<double>::infinity();
    std::string_view name;
    std::vector<Picks> picks;
    if (const auto *repeat = std::get_if<condition::Repeat>(&loop.test)) {
        turns = game.evaluator.number(repeat->count);
    } else if (const auto *range = std::get_if<condition::For>(&loop.test)) {
        first = game.evaluator.number(range->from);
        const double last = game.evaluator.number(range->to);
        stride = last < first ? -1 : 1;
        turns = std::floor(std::abs(last - first)) + 1;
        name = range->name;
    } else if (!loop.is<condition::While>()) {
        const auto *each = std::get_if<condition::ForEach>(&loop.test);
        picks = each ? turnsOf(game, *each) : turnsOf(game, std::get<condition::Collides>(loop.test));
        turns = static_cast<double>(picks.size());
    }

    // Drop the picks that every iteration replaces, so that they are not copied each time.
    if (!picks.empty()) {
        for (const PrototypeId prototype : picks.front() | std::views::keys)
            game.scope.bindings.picks.erase(prototype);
    }

    const Rebind depth(game.depth, game.deeper());
    game.scope.loops.push_back({.name = name, .place = loop.place});
    Flow flow = Flow::Next;
    bool ranAtAll = false;
    for (std::size_t turn = 0; static_cast<double>(turn) < turns && flow == Flow::Next && !game.scope.overrun;
         ++turn) {
        game.spend();
        const Rebind bound(game.scope.bindings, game.scope.bindings);
        game.scope.loops.back().index = first + stride * static_cast<double>(turn);
        if (!picks.empty()) {
            picks[turn].merge(game.scope.bindings.picks);
            game.scope.bindings.picks = std::move(picks[turn]);
        }
        run.ran = false;
        flow = runConditions(game, run, at + 1);
        ranAtAll |= run.ran;
        if (game.scope.loops.back().stopped || (loop.is<condition::While>() && !run.ran))
            break;
    }
    game.scope.loops.pop_back();
    run.ran = ranAtAll;
    return flow;
}

} // namespace

Flow runBlock(Interpreter &game, const Block &block)
{
    bool &branchTaken = game.branchTaken;
    if (block.hasTrigger && !block.any) {
        branchTaken = true;
        return Flow::Next;
    }
    const bool continuesChain = !block.conditions.empty() && block.conditions.front().is<condition::Else>();
    const bool takenBefore = continuesChain && branchTaken;
    BlockRun run{.block = block, .elseHolds = !takenBefore};
    const bool isGroup =
        block.conditions.size() == 1 && block.conditions.front().is<condition::GroupIsActive>();
    const Rebind event(game.scope.deferred.eventDepth, game.scope.deferred.beginEvent() - (isGroup ? 1 : 0));
    const Rebind bound(game.scope.bindings, game.scope.bindings);
    Flow flow = Flow::Next;
    if (!block.any || block.conditions.empty())
        flow = runConditions(game, run, 0);
    else if (anyHolds(game, run))
        flow = runBlockBody(game, run);
    branchTaken = takenBefore || (run.ran && std::ranges::none_of(block.conditions, &Condition::isLoop));
    return flow;
}

Flow runConditions(Interpreter &game, BlockRun &run, std::size_t from)
{
    const std::vector<Condition> &conditions = run.block.conditions;
    for (std::size_t at = from; at < conditions.size(); ++at) {
        if (conditions[at].isLoop())
            return runLoop(game, run, at);
        if (!holds(game, conditions[at], &run)) {
            say(game, conditions[at].falseMessage, LineKind::FalseMessage);
            return Flow::Next;
        }
    }
    return runBlockBody(game, run);
}

Flow runBlockBody(Interpreter &game, BlockRun &run)
{
    run.ran = true;
    const Flow flow = game.run(run.block.body);
    const bool endsHere = flow == Flow::Suspend || game.story.bodies[run.block.body].inSheet;
    return endsHere && !game.isOver() ? Flow::Next : flow;
}

bool holds(Interpreter &game, const Condition &condition, const BlockRun *run)
{
    using namespace condition;
    const auto verdict = [&](bool truth) { return truth != condition.negated; };
    return std::visit(
        Overloaded{
            [](const Never &) { return false; },
            [&](const Holds &test) { return verdict(game.evaluator.evaluate(test.expression).isTrue()); },
            [&](const HasFlag &test) {
                return narrow(game, test.thing, [&](ThingId thing) {
                    return verdict(game.world().has(thing, test.flag) == test.value);
                });
            },
            [&](const Pick &pick) { return holds(game, pick, condition.negated); },
            [&](const PickOne &one) { return holds(game, one); },
            [&](const PickAll &all) {
                game.scope.bindings.picks.erase(all.prototype);
                return !game.scope.present(all.prototype).empty();
            },
            [&](const Overlaps &test) { return holds(game, test, condition.negated); },
            [&](const Covers &test) {
                return covers(game, test.thing,
                              {game.evaluator.number(test.x), game.evaluator.number(test.y)},
                              condition.negated);
            },
            [&](const Carries &test) { return verdict(static_cast<bool>(game.scope.carried(test.item))); },
            [&](const Uses &test) {
                return verdict(game.scope.matches(test.item, game.scope.bindings.used));
            },
            [&](const GroupIsActive &test) {
                return verdict(!game.state.inactiveGroups.contains(test.group));
            },
            [&](const Once &once) {
                game.reached.insert(once.mark);
                return !game.state.reachedLastTurn.contains(once.mark);
            },
            [&](const Every &every) { return timerFires(game, every); },
            [&](const Else &) { return run && run->elseHolds; },
            [&](const On &on) { return run && game.triggers.fits(on, run->stimulus); },
            // A loop is only tested here when it encloses a trigger, and then it counts as one iteration.
            [](const auto &) { return true; },
        },
        condition.test);
}

// Every condition is tested, each from the same picks, and what they pick is united.
bool anyHolds(Interpreter &game, const BlockRun &run)
{
    const Bindings before = game.scope.bindings;
    Picks united;
    bool held = false;
    for (const Condition &condition : run.block.conditions) {
        game.scope.bindings = before;
        const bool passes = holds(game, condition, &run);
        held |= passes;
        for (const PrototypeId prototype :
             pickedBy(condition) | std::views::filter(&PrototypeId::operator bool)) {
            std::vector<ThingId> &picked = united[prototype];
            if (passes)
                std::ranges::copy(game.scope.all(ThingRef::picked(prototype)), std::back_inserter(picked));
        }
    }
    game.scope.bindings = before;
    for (auto &[prototype, picked] : united)
        game.scope.bindings.picks[prototype] = withoutRepeats(std::move(picked));
    return held;
}

} // namespace latchkey::interpreter

#include "verify/rules/deriver.h"

#include "model/overloaded.h"
#include "play/rebind.h"
#include "play/step.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

/// A story that stays below these cannot pass the interpreter's limits in a command, its sheet and its waits.
constexpr double safeActions = limits::actionsPerStep / 4.0;
constexpr std::size_t safeDepth = limits::runningDepth / 5;
constexpr double instancesInALoop = 100;

bool isTrigger(const Condition &condition)
{
    return condition.is<condition::On>();
}

/// Whether \a condition holds exactly when its negation does not, so that an `else` can test the negation.
bool hasComplement(const Condition &condition)
{
    using namespace condition;
    const auto *flag = std::get_if<HasFlag>(&condition.test);
    return condition.is<Holds, Carries, Uses, GroupIsActive>()
           || (flag && flag->thing.kind == ThingRef::Kind::Fixed);
}

} // namespace

// Recursion is cut off: a body that runs inside itself can only write what its outer run already covers.
void Deriver::run(BodyId id, Flow &flow, std::size_t from)
{
    if (!flow.guard || m_isTooLarge)
        return;
    if (std::ranges::count(m_running, std::pair(id, flow.context)) > 0) {
        if (m_story.bodies[id].kind != Body::Kind::Sheet)
            m_runaway = m_place;
        return;
    }
    m_isTooLarge |= m_running.size() > limits::runningDepth;
    m_running.emplace_back(id, flow.context);
    const Rebind branches(flow.branches, Reads{});
    const Rebind<const Condition *> onlyBranch(flow.onlyBranch, nullptr);
    const std::size_t assigned = m_assigned.size();
    const std::vector<Action> &actions = m_story.bodies[id].actions;
    for (std::size_t at = from; at < actions.size() && flow.guard && !flow.suspended && !m_isTooLarge; ++at) {
        spend();
        m_place = actions[at].place;
        m_actions += m_iterations;
        if (m_actions > safeActions || m_running.size() > safeDepth)
            m_runaway = m_place;
        perform(actions[at], flow);
    }
    flow.suspended = false;
    m_assigned.resize(assigned);
    m_running.pop_back();
}

Deriver::Flow Deriver::runAs(BodyId id, GuardId guard, Context context, std::size_t from)
{
    Flow flow{guard, std::move(context)};
    run(id, flow, from);
    return flow;
}

void Deriver::runBlock(const Block &block, Flow &flow)
{
    const bool continuesChain = !block.conditions.empty() && block.conditions.front().is<condition::Else>();
    const std::size_t first = m_rules.guards.size();
    Reads branch;
    bool mayStop = false;
    if (block.any && !block.conditions.empty()) {
        const Flow start{
            .guard = flow.guard, .context = within(block, flow.context), .branches = flow.branches};
        const GuardId guard = underAny(block, start);
        branch = readSince(first);
        mayStop = runAs(block.body, guard, start.context).mayStop;
    } else if (!block.hasTrigger) {
        const Flow start{continuesChain ? underElse(flow) : flow.guard, within(block, flow.context)};
        mayStop = runConditions(block, continuesChain ? 1 : 0, start, &branch).mayStop;
    }

    if (!continuesChain)
        flow.branches = {};
    flow.branches.add(branch);
    const bool isSimple = block.conditions.size() == 1 && hasComplement(block.conditions.front());
    flow.onlyBranch = isSimple ? &block.conditions.front() : nullptr;
    if (mayStop && !m_story.bodies[block.body].inSheet) {
        flow.guard = underOpaque(flow.guard, readSince(first));
        flow.mayStop = true;
    }
}

/// Walks the block's conditions from the one at \a from, and then its body. If \a branch is given, it
/// receives what the conditions read.
Deriver::Flow Deriver::runConditions(const Block &block, std::size_t from, Flow flow, Reads *branch)
{
    const Rebind iterations(m_iterations, m_iterations);
    const std::size_t first = m_rules.guards.size();
    GuardId loop;
    for (const Condition &condition : block.conditions | std::views::drop(from)) {
        flow.guard = under(condition, flow);
        if (condition.isLoop() && !loop)
            loop = flow.guard;
    }
    if (branch)
        *branch = readSince(first);
    run(block.body, flow);
    // Any test inside a loop may end it, and so decides how often all the rest runs.
    if (loop)
        m_rules.tests[m_rules.guards[loop].test].reads = readSince(loop.value);
    return flow;
}

GuardId Deriver::underElse(const Flow &flow)
{
    return flow.onlyBranch ? under(*flow.onlyBranch, flow, true) : underOpaque(flow.guard, flow.branches);
}

GuardId Deriver::underAny(const Block &block, const Flow &flow)
{
    const Rebind iterations(m_iterations, m_iterations);
    const std::size_t first = m_rules.guards.size();
    bool mayHold = false;
    for (const Condition &condition : block.conditions)
        mayHold |= static_cast<bool>(under(condition, flow));
    Reads reads = readSince(first);
    if (std::ranges::any_of(block.conditions, &Condition::is<condition::Else>))
        reads.add(flow.branches);
    return mayHold ? underOpaque(flow.guard, std::move(reads), true) : GuardId{};
}

GuardId Deriver::under(const Condition &condition, const Flow &flow, bool inverted)
{
    using namespace condition;
    const GuardId guard = flow.guard;
    const Context &context = flow.context;
    const bool wanted = condition.negated == inverted;
    if (!guard)
        return guard;
    m_place = condition.place;
    addCallsIn(condition, flow);
    return std::visit(
        Overloaded{
            [](const Never &) { return GuardId{}; },
            [&](const PickAll &all) {
                return underPicks(guard, std::array{ThingRef::picked(all.prototype)}, {}, context);
            },
            [&](const PickOne &one) {
                return underPicks(guard, std::array{ThingRef::picked(one.prototype)},
                                  readsOf(one.key, context), context);
            },
            [&](const Covers &test) {
                Reads reads = readsOf(test.x, context);
                reads.add(readsOf(test.y, context));
                return underOutlines(guard, {&test.thing, 1}, std::move(reads), context);
            },
            [&](const Overlaps &test) {
                return underOutlines(guard, std::array{test.thing, test.other}, {}, context);
            },
            [&](const Collides &test) {
                m_iterations *= instancesInALoop;
                return underOutlines(guard, std::array{test.thing, test.other},
                                     {{untracked(Doubt::Cause::Ticks, "collides")}}, context);
            },
            [&](const Holds &test) { return under(guard, test.expression, wanted, context); },
            [&](const HasFlag &test) {
                Selection selection = select(test.thing, context);
                if (selection.reads.facts.empty()) {
                    return selection.subjects.empty() ? GuardId{}
                                                      : underFlag(guard, selection.subjects.front(),
                                                                  test.flag, test.value == wanted);
                }
                for (const Subject subject : selection.subjects)
                    selection.reads.facts.push_back(flagFact(subject, test.flag));
                return underOpaque(guard, std::move(selection.reads), true);
            },
            [&](const Carries &test) { return underCarried(guard, test.item, wanted, context); },
            [&](const Uses &test) {
                for (const Subject item : matching(test.item, context))
                    m_itemsAskedFor.insert(item);
                const Match match = matches(test.item, context.used, context);
                if (match == Match::Maybe)
                    return underOpaque(guard, {});
                return (match == Match::Yes) == wanted ? guard : GuardId{};
            },
            [&](const GroupIsActive &test) {
                return underFact(guard, fact(Fact::Kind::Group, test.group.value), wanted);
            },
            [&](const Pick &pick) {
                return underPicks(guard, std::array{ThingRef::picked(pick.prototype)},
                                  readsOf(pick.test, context), context);
            },
            [&](const Once &once) {
                const FactId reached = fact(Fact::Kind::Reached, once.mark.value);
                m_onces.insert(once.mark);
                write(guard, reached, 1.0);
                return underOpaque(guard, {{reached}});
            },
            [&](const Every &every) { return underTimer(guard, every, context); },
            [&](const Else &) { return underOpaque(guard, {}); },
            [&](const On &) { return underOpaque(guard, {}); },
            [&](const Repeat &loop) { return underLoop(guard, context, nullptr, &loop.count); },
            [&](const For &loop) { return underLoop(guard, context, &loop.from, &loop.to); },
            [&](const ForEach &loop) {
                Selection selection = select(ThingRef::picked(loop.prototype), context);
                if (loop.order)
                    selection.reads.add(readsOf(*loop.order, context));
                m_iterations *= static_cast<double>(selection.subjects.size()) + instancesInALoop;
                return underOpaque(guard, selection.reads, true);
            },
            [&](const While &) { return underLoop(guard, context, nullptr, nullptr); },
        },
        condition.test);
}

GuardId Deriver::underTimer(GuardId parent, const condition::Every &every, const Context &context)
{
    const std::optional<double> seconds = constantNumberOf(every.seconds);
    m_remarks.durations[every.mark] = seconds;
    if (seconds)
        m_rules.timing.intervals[every.mark] = *seconds;
    // Time passes up to the timers that the last turn has reached.
    const FactId reached = fact(Fact::Kind::Reached, every.mark.value);
    m_onces.insert(every.mark);
    write(parent, reached, 1.0);

    const FactId timer = fact(Fact::Kind::Timer, every.mark.value);
    Reads reads = readsOf(every.seconds, context);
    reads.add({{Fact::clock, timer, reached}});
    write(parent, timer, {}, reads);
    return underOpaque(parent, std::move(reads));
}

/// A test that narrows the picks of \a things, by \a reads.
GuardId Deriver::underPicks(GuardId parent, std::span<const ThingRef> things, Reads reads,
                            const Context &context)
{
    for (const ThingRef &each : things)
        reads.add(select(each, context).reads);
    return underOpaque(parent, std::move(reads), true);
}

/// Likewise, by where the things lie.
GuardId Deriver::underOutlines(GuardId parent, std::span<const ThingRef> things, Reads reads,
                               const Context &context)
{
    reads.facts.push_back(Fact::location);
    for (const ThingRef &each : things) {
        for (const Subject subject : matching(each, context)) {
            reads.add(readsOfOutline(subject));
            reads.add(readsOfPresence(subject));
            reads.facts.push_back(flagFact(subject, Flag::Active));
        }
    }
    return underPicks(parent, things, std::move(reads), context);
}

GuardId Deriver::underLoop(GuardId parent, const Context &context, const Expression *from,
                           const Expression *to)
{
    Reads reads;
    double iterations = 1;
    bool isBounded = to != nullptr;
    for (const Expression *bound : {from, to}) {
        if (!bound)
            continue;
        reads.add(readsOf(*bound, context));
        isBounded &= bound->op == Operator::Constant;
        iterations += std::abs(bound->constant.toNumber());
    }
    if (isBounded && m_iterations * iterations <= safeActions)
        m_iterations *= iterations;
    else
        m_runaway = m_place;
    return underOpaque(parent, std::move(reads), true);
}

/// Tells whether any block may run. \a location is where the player is, if that is known.
bool Deriver::fire(const Stimulus &stimulus, GuardId guard, LocationId location)
{
    const auto triggers = m_triggers.find(stimulus.verb);
    if (triggers == m_triggers.end() || !guard || m_isTooLarge)
        return false;
    bool mayRun = false;
    for (const auto &[sheet, block] : triggers->second) {
        if (location && !std::ranges::binary_search(m_triggersAt[sheet], location))
            continue;
        const std::size_t first = m_rules.guards.size();
        GuardId inSheet = location ? guard : underLocations(guard, m_triggersAt[sheet]);
        if (!m_includeGates.facts.empty()) {
            inSheet = underOpaque(inSheet, m_includeGates);
            if (!location)
                inSheet = underOpaque(inSheet, {{Fact::location}});
        }
        if (fire(m_story.blocks[block], stimulus, inSheet))
            mayRun = true;
        else
            m_rules.guards.resize(first);
    }
    return mayRun;
}

bool Deriver::fire(const Block &block, const Stimulus &stimulus, GuardId guard)
{
    std::set<std::pair<Subject, Subject>> orders;
    Context context;
    bool isCertain = true;
    const auto triggers = std::ranges::count_if(block.conditions, isTrigger);
    for (const Condition &condition : block.conditions | std::views::filter(isTrigger)) {
        const auto &on = std::get<condition::On>(condition.test);
        const auto fit = [&](Subject target, Subject item) {
            const auto fits = [this](const ThingRef &things, Subject subject) {
                return !things ? Match::Yes : (isBound(things) ? Match::Maybe : matches(things, subject, {}));
            };
            if (!on.name.empty() && stimulus.name.value_or(on.name) != on.name)
                return Match::No;
            const Match match =
                on.verb == stimulus.verb ? std::min(fits(on.target, target), fits(on.item, item)) : Match::No;
            if (match != Match::No)
                orders.emplace(target, item);
            return match;
        };
        if (fit(stimulus.target, stimulus.item) != Match::Yes) {
            isCertain = false;
            if (stimulus.verb == Verb::useWith && definition(stimulus.target).kind == ThingKind::Item)
                fit(stimulus.item, stimulus.target);
        } else if (triggers == 1) {
            if (on.item.prototype)
                context.picks[on.item.prototype] = stimulus.item;
            if (on.target.prototype)
                context.picks[on.target.prototype] = stimulus.target;
        }
    }

    for (const auto &[target, item] : orders) {
        Flow flow{guard, within(block, {target, item, context.picks})};
        if (!isCertain)
            flow.guard =
                underOpaque(guard, {stimulus.item ? std::vector{flagFact(stimulus.target, Flag::Carried)}
                                                  : std::vector<FactId>{}});
        // A second trigger could swap `self` and `used` halfway through the conditions.
        for (const Block *above = &block; stimulus.item && above;
             above = above->parent ? &m_story.blocks[above->parent] : nullptr) {
            if (above == &block ? (triggers > 1 && !block.any) : above->hasTrigger)
                noteBeyondProof(m_place, "on");
        }
        flow.guard = underAncestors(block.parent, flow);
        if (block.any)
            run(block.body, flow);
        else
            runConditions(block, isCertain && isTrigger(block.conditions.front()) && triggers == 1 ? 1 : 0,
                          flow);
    }
    return !orders.empty();
}

GuardId Deriver::underAncestors(BlockId block, const Flow &flow)
{
    if (!block)
        return flow.guard;
    const Block &own = m_story.blocks[block];
    Flow inner{underAncestors(own.parent, flow), flow.context};
    if (own.any && !own.conditions.empty())
        return underAny(own, inner);
    const Rebind iterations(m_iterations, m_iterations);
    for (const Condition &condition : own.conditions)
        inner.guard = under(condition, inner);
    return inner.guard;
}

/// \a context without the picks that a `pickAll` of the block, or of one round it, widens.
Deriver::Context Deriver::within(const Block &block, Context context) const
{
    for (const Condition &condition : block.conditions) {
        if (const auto *all = std::get_if<condition::PickAll>(&condition.test))
            context.picks.erase(all->prototype);
    }
    return block.parent ? within(m_story.blocks[block.parent], std::move(context)) : context;
}

void Deriver::announce(VerbId verb, Subject subject, GuardId guard)
{
    if (const BodyId script = m_story.eventFor(definition(subject), verb))
        runAs(script, guard, {.self = subject});
    fire({verb, subject}, guard, {});
}

} // namespace latchkey::proving

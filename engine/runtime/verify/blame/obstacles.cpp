#include "verify/blame/loss.h"

#include "play/world.h"
#include "verify/symbolic/statespace.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr std::size_t bytesForAQuestion = std::size_t{16} << 20U;

/// The locations that \a test asks for, unless it asks for only a part of one, or for something else.
std::optional<std::vector<LocationId>> locationsOf(const Rules &rules, const Test &test)
{
    std::vector<LocationId> locations;
    std::size_t patches = 0;
    for (const PatchId patch : test.patches) {
        if (const LocationId location = rules.patches[patch].location;
            locations.empty() || locations.back() != location) {
            locations.push_back(location);
            patches += rules.patches.of(location).size();
        }
    }
    return test.kind == Test::Kind::At && patches == test.patches.size() ? std::optional(locations)
                                                                         : std::nullopt;
}

/// Whether \a test asks where on the floor the hero is, or can get to.
bool isAboutFloor(const Rules &rules, const Test &test)
{
    return !test.patches.empty() && !locationsOf(rules, test);
}

/// Proves that a test can never pass after a lost state. Relaxed reachability usually suffices. If it is too
/// coarse to see that the game is lost, the test becomes the goal of a separate search.
class Forecast
{
public:
    /// \a space is null unless it has explored \a lost.
    Forecast(const Rules &rules, StateSpace *space, Meter &meter, const State &lost)
        : m_rules(rules)
        , m_space(space)
        , m_meter(meter)
        , m_lost(lost)
        , m_reachability(rules, lost, RelaxedReachability::Play::Any)
    {}

    bool rulesOut(TestId test, const Rule &rule)
    {
        if (!m_reachability.mayHold(test))
            return true;
        if (!m_reachability.mayWin() || m_rules.holds(test, m_lost) || mayPassInMidCommand(test, rule))
            return false;
        const auto [answer, isNew] = m_answers.try_emplace(test);
        if (isNew && m_questionsLeft > 0)
            answer->second = isOutOfReach(test);
        return answer->second;
    }

private:
    /// Whether \a test could pass in the middle of a command. A search would miss that, because it sees only
    /// the states between commands.
    [[nodiscard]] bool mayPassInMidCommand(TestId test, const Rule &rule) const
    {
        if (!rule.move)
            return rule.fact != Fact::won || m_rules.goal.kind == Goal::Kind::Ending;
        const std::vector<FactId> &read = m_rules.tests[test].reads.facts;
        const Move &move = m_rules.moves[rule.move];
        bool comesFirst = false;
        m_rules.climb(move.gate, Guard::root, [&](const Guard &guard) { comesFirst |= guard.test == test; });
        return !comesFirst && std::ranges::any_of(move.rules, [&](RuleId other) {
            return std::ranges::count(read, m_rules.rules[other].fact) > 0;
        });
    }

    bool isOutOfReach(TestId test)
    {
        if (const std::optional<bool> holds = m_space ? m_space->mayEverHold(test, m_lost) : std::nullopt)
            return !*holds;
        const std::optional<Goal> goal = goalOf(m_rules.tests[test]);
        if (!goal)
            return false;
        Meter meter({.bytes = bytesForAQuestion, .isCancelled = [this] { return m_meter.hasRunOut(); }});
        const std::optional<bool> reachable = canWin(*goal, m_rules.fairness, meter, m_lost);
        m_questionsLeft = reachable ? m_questionsLeft - 1 : 0;
        return reachable == false;
    }

    [[nodiscard]] std::optional<Goal> goalOf(const Test &test) const
    {
        if (std::optional<std::vector<LocationId>> locations = locationsOf(m_rules, test))
            return Goal{Goal::Kind::Locations, std::move(*locations)};
        Expression condition;
        if (test.kind == Test::Kind::Holds) {
            condition = withSelf(*test.expression, test.self);
        } else if (test.kind == Test::Kind::Is
                   && m_rules.facts[test.reads.facts.front()].kind == Fact::Kind::Flag) {
            const Fact &fact = m_rules.facts[test.reads.facts.front()];
            condition = {.op = Operator::Flag, .flag = fact.flag(), .thing = ThingRef::fixed({fact.subject})};
        } else {
            return std::nullopt;
        }
        if (!test.wanted)
            condition = Expression{.op = Operator::Not, .operands = {condition}};
        return Goal{.kind = Goal::Kind::Condition, .condition = std::move(condition)};
    }

    static Expression withSelf(Expression expression, ThingId self)
    {
        if (expression.thing.kind == ThingRef::Kind::Self && self)
            expression.thing = ThingRef::fixed(self);
        for (Expression &operand : expression.operands)
            operand = withSelf(std::move(operand), self);
        return expression;
    }

    const Rules &m_rules;
    StateSpace *m_space;
    Meter &m_meter;
    const State &m_lost;
    RelaxedReachability m_reachability;
    std::map<TestId, bool> m_answers;
    int m_questionsLeft = mostQuestions;
};

/// A test that stands in the way of a rule.
struct Blocker
{
    const Rule *rule = nullptr;
    const Guard *guard = nullptr;

    [[nodiscard]] ThingId neededBy(const Rules &rules) const
    {
        return rule->move ? rules.moves[rule->move].target.thing : ThingId{};
    }
    /// A chain takes each key once. A lever may lack the same patch as the door that it opens the way to.
    [[nodiscard]] std::pair<TestId, ThingId> key(const Rules &rules) const
    {
        return {guard->test, isAboutFloor(rules, rules.tests[guard->test]) ? neededBy(rules) : ThingId{}};
    }
};

/// Finds the first of \a suppliers that is blocked for good, and returns its outermost blocking test. The
/// keys in \a seen are ignored.
std::optional<Blocker> firstBlocker(const Rules &rules, const std::vector<RuleId> &suppliers,
                                    const std::set<std::pair<TestId, ThingId>> &seen, Forecast &forecast)
{
    for (const RuleId id : suppliers) {
        const Rule &rule = rules.rules[id];
        std::vector<const Guard *> guards;
        rules.climb(rule.guard, Guard::root, [&](const Guard &guard) { guards.push_back(&guard); });
        for (const Guard *guard : guards | std::views::reverse) {
            if (const Blocker blocker{&rule, guard};
                !seen.contains(blocker.key(rules)) && forecast.rulesOut(guard->test, rule))
                return blocker;
        }
    }
    return std::nullopt;
}

/// The rules that can make \a test pass with a single write. Updates of a counter are left out, because no
/// single one of them is to blame.
std::vector<RuleId> suppliersOf(const Rules &rules, TestId test)
{
    std::vector<RuleId> suppliers;
    for (const FactId fact : rules.tests[test].reads.facts) {
        std::ranges::copy_if(rules.writers[fact], std::back_inserter(suppliers), [&](RuleId id) {
            const Rule &rule = rules.rules[id];
            return (rule.value || rules.tests[test].kind != Test::Kind::Holds) && rule.mayEnable(test);
        });
    }
    return suppliers;
}

/// Chains backwards from the win: the test that blocks it, the test that blocks the rule which would satisfy
/// that one, and so on.
std::vector<Blocker> chainOfBlockers(const Rules &rules, const State &before, Forecast &forecast)
{
    const RelaxedReachability then(rules, before, RelaxedReachability::Play::Any);
    std::vector<Blocker> chain;
    std::set<std::pair<TestId, ThingId>> seen;
    for (std::vector<RuleId> suppliers = rules.writers[Fact::won];;) {
        // What could never have run is to blame only if nothing else could.
        const auto wasLive = [&](RuleId rule) { return then.isLive(rule); };
        if (std::ranges::any_of(suppliers, wasLive))
            std::erase_if(suppliers, std::not_fn(wasLive));
        const std::optional<Blocker> blocker = firstBlocker(rules, suppliers, seen, forecast);
        if (!blocker)
            return chain;
        const TestId test = blocker->guard->test;
        // That a dialogue is over tells an author less than why it cannot begin again. Likewise for a patch
        // that is merely on the way.
        if (rules.tests[test].kind != Test::Kind::InMenu
            && (!isAboutFloor(rules, rules.tests[test]) || blocker->neededBy(rules))) {
            const bool isCircle =
                std::ranges::any_of(chain, [test](const Blocker &it) { return it.guard->test == test; });
            chain.push_back(*blocker);
            if (isCircle || rules.holds(test, before))
                return chain;
        }
        seen.insert({blocker->key(rules), {test, {}}});
        suppliers = suppliersOf(rules, test);
    }
}

Obstacle describe(const Rules &rules, const Blocker &blocker, const State &before)
{
    const Test &test = rules.tests[blocker.guard->test];
    Obstacle obstacle{.kind = Obstacle::Kind::Condition,
                      .value = test.wanted,
                      .wasHeld = rules.holds(blocker.guard->test, before),
                      .neededBy = blocker.neededBy(rules),
                      .place = blocker.guard->place};
    for (const FactId read : test.reads.facts) {
        if (rules.facts[read].kind == Fact::Kind::Variable)
            obstacle.variables.push_back({rules.facts[read].subject});
    }
    if (isAboutFloor(rules, test)) {
        obstacle.kind = Obstacle::Kind::Floor;
        obstacle.thing = obstacle.neededBy;
    } else if (!test.patches.empty()) {
        obstacle.kind = Obstacle::Kind::Location;
        obstacle.location = rules.patches[test.patches.front()].location;
    } else if (test.kind == Test::Kind::Is
               && rules.facts[test.reads.facts.front()].kind == Fact::Kind::Flag) {
        const Fact &fact = rules.facts[test.reads.facts.front()];
        obstacle.thing = {fact.subject};
        obstacle.flag = fact.flag();
        obstacle.kind =
            obstacle.flag == Flag::Carried && test.wanted ? Obstacle::Kind::Item : Obstacle::Kind::Flag;
    }
    if (obstacle.neededBy == obstacle.thing)
        obstacle.neededBy = {};
    return obstacle;
}

} // namespace

std::optional<Obstacle> findObstacle(Solver &solver, Meter &meter, const State &before, const State &lost)
{
    const Rules &rules = solver.rules();
    if (lost.ending)
        return Obstacle{.kind = Obstacle::Kind::Ended, .place = rules.story.endings[lost.ending].place};
    if (rules.writers[Fact::won].empty())
        return Obstacle{};
    if (solver.mayMeetFouls()) {
        if (std::optional<Obstacle> foul = findFoul(rules, meter, lost))
            return foul;
        const auto laxRules = deriveRules(rules.goal, {.hits = rules.fairness.hits, .waivesAll = true});
        if (!laxRules)
            return std::nullopt;
        Solver lax(*laxRules);
        return findObstacle(lax, meter, before, lost);
    }
    if (std::optional<Obstacle> wrongHolder = findWrongHolder(solver, meter, lost))
        return wrongHolder;
    // Authors think in terms of items, so prefer the last missing item in the chain to the door that hides
    // it.
    StateSpace *space = solver.space(meter);
    Forecast forecast(rules, space && space->canWin(lost).has_value() ? space : nullptr, meter, lost);
    std::optional<Obstacle> best;
    for (const Blocker &blocker : chainOfBlockers(rules, before, forecast)) {
        Obstacle obstacle = describe(rules, blocker, before);
        // A walk lacks a floor for the sake of the thing that it leads to.
        if (best && best->kind == Obstacle::Kind::Floor && obstacle.kind == Obstacle::Kind::Flag
            && !obstacle.neededBy)
            obstacle.neededBy = best->thing;
        const bool isSpoiled =
            obstacle.wasHeld && obstacle.kind != Obstacle::Kind::Location && obstacle.neededBy;
        if (!best || best->kind != Obstacle::Kind::Item || obstacle.kind == Obstacle::Kind::Item || isSpoiled)
            best = std::move(obstacle);
    }
    return best;
}

} // namespace latchkey::proving

#include "verify/space/relaxedreachability.h"

#include <algorithm>

namespace latchkey::proving {

RelaxedReachability::RelaxedReachability(const Rules &rules, const State &state, Play play,
                                         std::span<const MoveId> without)
    : m_rules(rules)
    , m_state(state)
    , m_tests(rules.tests.size())
    , m_passed(rules.guards.size())
    , m_runs(rules.rules.size())
    , m_changes(rules.facts.size())
{
    for (const FactId fact : {Fact::chance, Fact::luck, Fact::clock, Fact::time})
        m_changes[fact.value] = 1;
    for (const auto &[fact, doubt] : rules.untracked)
        m_changes[fact.value] = 1;
    if (!state.ended)
        passFirstGuards();
    spread(without);
    m_mayWin = mayChange(Fact::won);
    while (play == Play::Any && !m_unfair.empty()) {
        for (const GuardId guard : std::exchange(m_unfair, {}))
            pass(guard);
        spread(without);
    }
}

void RelaxedReachability::passFirstGuards()
{
    pass(Guard::root);
    for (const GuardId guard : m_rules.guardsAt[m_rules.patches.ofPlayer(m_state)])
        pass(guard);
    for (const ThingId item : m_state.inventory) {
        for (const GuardId guard : m_rules.guardsOnCarried.contains(item) ? m_rules.guardsOnCarried[item]
                                                                          : std::span<const GuardId>())
            pass(guard);
    }
}

void RelaxedReachability::spread(std::span<const MoveId> without)
{
    while (!m_open.empty()) {
        const bool isRoot = m_open.back() == Guard::root;
        const Guard &guard = m_rules.guards[m_open.back()];
        m_open.pop_back();
        for (const RuleId id : guard.rules) {
            // The fouls of an excluded move still run, to show whether the other moves can make it unfair.
            const Rule &rule = m_rules.rules[id];
            if (rule.fact == Fact::unfair || std::ranges::find(without, rule.move) == without.end())
                run(id);
        }
        for (const GuardId child : isRoot ? m_rules.otherFirstGuards : guard.children) {
            if (mayHold(m_rules.guards[child].test))
                pass(child);
            else if (m_rules.guards[child].isForFairness)
                m_unfair.push_back(child);
        }
    }
}

bool RelaxedReachability::mayBeUnfair(MoveId move) const
{
    return std::ranges::any_of(m_rules.foulsOf(move), [this](RuleId foul) { return isLive(foul); });
}

bool RelaxedReachability::dependsOn(const std::function<bool(FactId)> &isOne) const
{
    const auto reads = [&](const Reads &it) { return std::ranges::any_of(it.facts, std::cref(isOne)); };
    const auto isTested = [&](GuardId id) {
        const Guard &guard = m_rules.guards[id];
        const bool isReached = id != Guard::root && m_passed[guard.parent.value] != 0;
        return isReached && (!guard.rules.empty() || !guard.children.empty())
               && reads(m_rules.tests[guard.test].reads);
    };
    const auto touches = [&](RuleId id) {
        return isOne(m_rules.rules[id].fact) || reads(m_rules.rules[id].reads);
    };
    return std::ranges::any_of(m_rules.guards.ids(), isTested) || std::ranges::any_of(m_running, touches);
}

bool RelaxedReachability::mayHold(TestId test) const
{
    Truth &truth = m_tests[test.value];
    if (truth == Truth::Untried)
        truth = m_rules.holds(test, m_state) ? Truth::Possible : Truth::False;
    return truth == Truth::Possible;
}

void RelaxedReachability::pass(GuardId guard)
{
    if (std::exchange(m_passed[guard.value], 1) == 0)
        m_open.push_back(guard);
}

void RelaxedReachability::run(RuleId id)
{
    const Rule &rule = m_rules.rules[id];
    m_runs[id.value] = 1;
    m_running.push_back(id);
    if (rule.fact == Fact::beyond && !mayChange(Fact::beyond)) {
        std::ranges::fill(m_changes, 1);
        for (const TestId test : m_rules.tests.ids())
            enable(test);
    }
    if (rule.value && m_rules.facts[rule.fact].hasValue()
        && m_rules.valueOf(rule.fact, m_state) == *rule.value)
        return;
    m_changes[rule.fact.value] = 1;
    for (const TestId test : rule.enables)
        enable(test);
}

void RelaxedReachability::enable(TestId test)
{
    if (std::exchange(m_tests[test.value], Truth::Possible) == Truth::Possible)
        return;
    for (const GuardId guard : m_rules.tests[test].guards) {
        if (m_passed[m_rules.guards[guard].parent.value] != 0)
            pass(guard);
    }
}

} // namespace latchkey::proving

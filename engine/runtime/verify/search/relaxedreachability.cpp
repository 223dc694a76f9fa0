#include "verify/search/relaxedreachability.h"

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
    for (const FactId fact : {Fact::chance, Fact::clock, Fact::time})
        m_changes[fact.value] = 1;
    if (!state.ended)
        pass(Guard::root);
    spread(without);
    m_mayWin = mayChange(Fact::won);
    while (play == Play::Any && !m_unfair.empty()) {
        for (const GuardId guard : std::exchange(m_unfair, {}))
            pass(guard);
        spread(without);
    }
}

void RelaxedReachability::spread(std::span<const MoveId> without)
{
    while (!m_open.empty()) {
        const Guard &guard = m_rules.guards[m_open.back()];
        m_open.pop_back();
        for (const RuleId id : guard.rules) {
            // The fouls of an excluded move still run, to show whether the other moves can make it unfair.
            const Rule &rule = m_rules.rules[id];
            if (rule.fact == Fact::unfair || std::ranges::find(without, rule.move) == without.end())
                run(id);
        }
        for (const GuardId child : guard.children) {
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
    if (std::exchange(m_tests[test.value], Truth::Possible) != Truth::False)
        return;
    for (const GuardId guard : m_rules.tests[test].guards) {
        if (m_passed[m_rules.guards[guard].parent.value] != 0)
            pass(guard);
    }
}

} // namespace latchkey::proving

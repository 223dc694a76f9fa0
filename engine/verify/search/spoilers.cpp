#include "verify/search/spoilers.h"

#include <algorithm>

namespace latchkey::proving {

Spoilers::Spoilers(const Focus &focus, Depth depth)
    : m_focus(focus)
{
    const Rules &rules = focus.rules();
    for (const RuleId id : rules.writers[Fact::unfair]) {
        const Rule &foul = rules.rules[id];
        if (!focus.matters(id) || !foul.isGuess)
            continue;
        const Guard &last = rules.guards[foul.guard];
        Reads asked;
        rules.climb(last.parent, Guard::root,
                    [&](const Guard &guard) { asked.add(rules.tests[guard.test].reads); });
        Riddle riddle{last.test, coneOf(asked.facts, depth)};
        for (const FactId fact : coneOf(rules.tests[last.test].reads.facts, Depth::Whole))
            riddle.answer.erase(fact);
        m_riddles.push_back(std::move(riddle));
    }
}

bool Spoilers::isSpoiler(const State &before, const Step &step) const
{
    return std::ranges::any_of(m_riddles, [&](const Riddle &riddle) {
        const auto changes = [&](const Rule &rule) {
            return riddle.answer.contains(rule.fact) && m_focus.differs(rule.fact, before, step.state);
        };
        return m_focus.rules().holds(riddle.isUnknown, before)
               && std::ranges::any_of(m_focus.rulesOf(step.move), changes);
    });
}

std::set<FactId> Spoilers::coneOf(std::vector<FactId> facts, Depth depth) const
{
    const Rules &rules = m_focus.rules();
    std::set<FactId> cone;
    for (Reads open{std::move(facts)}; !open.facts.empty();) {
        const FactId fact = open.facts.back();
        open.facts.pop_back();
        if (rules.facts[fact].isPosition() || rules.facts[fact].isVolatile() || !cone.insert(fact).second)
            continue;
        for (const RuleId writer : rules.writers[fact]) {
            const Rule &rule = rules.rules[writer];
            if (!m_focus.matters(writer))
                continue;
            open.add(rule.reads);
            if (depth == Depth::Whole || !rule.move)
                rules.climb(rule.guard, Guard::root,
                            [&](const Guard &guard) { open.add(rules.tests[guard.test].reads); });
        }
    }
    return cone;
}

} // namespace latchkey::proving

#include "verify/search/spoilers.h"

#include <algorithm>

namespace latchkey::proving {

std::vector<Spoilers> Spoilers::byStrictness(const ConeOfInfluence &cone)
{
    Spoilers whole(cone, Depth::Whole);
    if (whole.m_riddles.empty())
        return {};
    return {std::move(whole), Spoilers(cone, Depth::Direct)};
}

Spoilers::Spoilers(const ConeOfInfluence &cone, Depth depth)
    : m_cone(cone)
{
    const Rules &rules = cone.rules();
    for (const RuleId id : rules.writers[Fact::unfair]) {
        const Rule &foul = rules.rules[id];
        if (!cone.matters(id) || !foul.isGuess)
            continue;
        const Guard &last = rules.guards[foul.guard];
        Reads asked;
        rules.addGuardReads(asked, last.parent);
        Riddle riddle{last.test, coneOf(asked.facts, depth)};
        for (const FactId fact : coneOf(rules.tests[last.test].reads.facts, Depth::Whole))
            riddle.answer.erase(fact);
        m_riddles.push_back(std::move(riddle));
    }
}

bool Spoilers::isSpoiler(const State &before, const Transition &step) const
{
    return std::ranges::any_of(m_riddles, [&](const Riddle &riddle) {
        const auto changes = [&](const Rule &rule) {
            return riddle.answer.contains(rule.fact) && differs(m_cone, rule.fact, before, step.state);
        };
        return m_cone.rules().holds(riddle.isUnknown, before)
               && std::ranges::any_of(m_cone.rulesOf(step.move), changes);
    });
}

std::set<FactId> Spoilers::coneOf(std::vector<FactId> facts, Depth depth) const
{
    const Rules &rules = m_cone.rules();
    std::set<FactId> cone;
    for (Reads open{std::move(facts)}; !open.facts.empty();) {
        const FactId fact = open.facts.back();
        open.facts.pop_back();
        if (rules.facts[fact].isPosition() || rules.facts[fact].isVolatile() || !cone.insert(fact).second)
            continue;
        for (const RuleId writer : rules.writers[fact]) {
            const Rule &rule = rules.rules[writer];
            if (!m_cone.matters(writer))
                continue;
            open.add(rule.reads);
            if (depth == Depth::Whole || !rule.move)
                rules.addGuardReads(open, rule.guard);
        }
    }
    return cone;
}

} // namespace latchkey::proving

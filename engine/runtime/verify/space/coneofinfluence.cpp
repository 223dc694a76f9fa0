#include "verify/space/coneofinfluence.h"

#include <algorithm>

namespace latchkey::proving {

std::vector<bool> ConeOfInfluence::rulesIn(const Rules &rules, const RelaxedReachability &reachability)
{
    return rulesThatMatter(rules, [&](RuleId rule) { return reachability.isLive(rule); });
}

ConeOfInfluence ConeOfInfluence::ofFairPlay(const Rules &rules, const State &state)
{
    return {rules, rulesIn(rules, RelaxedReachability(rules, state, RelaxedReachability::Play::Fair))};
}

ConeOfInfluence ConeOfInfluence::whole(const Rules &rules)
{
    return {rules, std::vector(rules.rules.size(), true)};
}

ConeOfInfluence::ConeOfInfluence(const Rules &rules, std::vector<bool> matters, std::uint32_t id)
    : m_rules(rules)
    , m_matters(std::move(matters))
    , m_included(rules.facts.size())
    , m_id(id)
{
    std::vector<bool> climbed(rules.guards.size());
    const auto includeNew = [&](std::span<const FactId> facts, Place place) {
        for (const FactId fact : facts) {
            if (!includes(fact))
                include(fact, place);
        }
    };
    includeNew(std::array{Fact::location, Fact::menus}, {});
    for (const RuleId ruleId : rules.rules.ids()) {
        if (!m_matters[ruleId.value])
            continue;
        const Rule &rule = rules.rules[ruleId];
        ++m_size;
        m_turnsMatter |= !rule.move && (rule.fact != Fact::won || rule.place != Place{});
        if (rule.fact == Fact::beyond)
            m_doubt = rules.beyondProof;
        includeNew(rule.reads.facts, rule.place);
        for (GuardId at = rule.guard; at != Guard::root && !climbed[at.value]; at = rules.guards[at].parent) {
            climbed[at.value] = true;
            includeNew(rules.tests[rules.guards[at].test].reads.facts, rules.guards[at].place);
        }
    }
    std::ranges::sort(m_flags, {}, &Bit::fact);
    m_turnsMatter |= includes(Fact::clock) || includes(Fact::chance);
}

void ConeOfInfluence::include(FactId id, Place place)
{
    const Fact &fact = m_rules.facts[id];
    m_included[id.value] = true;
    if (id == Fact::chance && !m_doubt)
        m_doubt = {Doubt::Cause::Chance, place};
    if (fact.kind == Fact::Kind::Untracked)
        m_doubt = m_doubt.value_or(m_rules.untracked.at(id));
    else if (fact.kind == Fact::Kind::Flag)
        m_flags.push_back({id, {fact.subject}, fact.flag()});
    else if (fact.kind == Fact::Kind::Pending || fact.kind == Fact::Kind::Timer)
        (fact.kind == Fact::Kind::Timer ? m_timers : m_waits).push_back({fact.subject});
    else if (id != Fact::luck && fact.kind != Fact::Kind::Returned && !m_rules.dead.contains(id))
        (fact.isPosition() ? m_positions : m_values).push_back(id);
}

std::size_t ConeOfInfluence::bytes() const
{
    return sizeof(ConeOfInfluence) + m_matters.size() / 4 + m_included.size() / 8
           + m_flags.capacity() * sizeof(Bit) + m_values.capacity() * sizeof(FactId);
}

bool ConeOfInfluence::writes(MoveId move, FactId fact) const
{
    return std::ranges::any_of(rulesOf(move), [&](const Rule &rule) { return rule.fact == fact; });
}

std::vector<FactId> ConeOfInfluence::readsOf(MoveId move, GuardId from) const
{
    Reads reads;
    for (const Rule &rule : rulesOf(move)) {
        reads.add(rule.reads);
        m_rules.addGuardReads(reads, rule.guard, from);
    }
    return std::move(reads.facts);
}

std::vector<FactId> ConeOfInfluence::readsOfFair(MoveId move, const RelaxedReachability &reachability) const
{
    Reads reads{readsOf(move)};
    for (const RuleId foul : m_rules.foulsOf(move)) {
        if (reachability.isLive(foul))
            m_rules.addGuardReads(reads, m_rules.rules[foul].guard);
    }
    return std::move(reads.facts);
}

} // namespace latchkey::proving

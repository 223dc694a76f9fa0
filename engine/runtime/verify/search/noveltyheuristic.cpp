#include "verify/search/noveltyheuristic.h"

#include <algorithm>

namespace latchkey::proving {

NoveltyHeuristic::NoveltyHeuristic(const ConeOfInfluence &cone)
    : m_cone(cone)
{}

bool NoveltyHeuristic::witness(MoveId move, const State &before, const State &after)
{
    const std::size_t known = m_witnessed.size();
    for (const MoveId owner : {move, MoveId{}}) {
        for (const Rule &rule : m_cone.rulesOf(owner)) {
            if (!m_witnessed.contains({owner, rule.fact}) && differs(m_cone, rule.fact, before, after))
                m_witnessed.emplace(owner, rule.fact);
        }
    }
    if (m_witnessed.size() == known)
        return false;
    m_met.clear();
    return true;
}

void NoveltyHeuristic::turnTo(const std::vector<const State *> &states)
{
    std::set<MoveId> atHand{MoveId{}};
    for (const State *state : states)
        m_cone.rules().forEachMoveIn(*state, [&](MoveId move) { atHand.insert(move); });
    m_projections.clear();
    for (const MoveId move : atHand) {
        for (const Rule &rule : m_cone.rulesOf(move)) {
            if (!m_witnessed.contains({move, rule.fact}))
                m_projections.insert(projectionOf(rule));
        }
    }
    isNovel(*states.front());
}

bool NoveltyHeuristic::isNovel(const State &state)
{
    bool isNew = false;
    for (const Projection &projection : m_projections) {
        std::string values;
        for (const FactId fact : projection)
            encode(m_cone, fact, state, values);
        isNew |= m_met[projection].insert(std::move(values)).second;
    }
    return isNew;
}

NoveltyHeuristic::Projection NoveltyHeuristic::projectionOf(const Rule &rule) const
{
    const Rules &rules = m_cone.rules();
    std::set<FactId> read(rule.reads.facts.begin(), rule.reads.facts.end());
    for (GuardId at = rule.guard; at != Guard::root; at = rules.guards[at].parent) {
        const std::vector<FactId> &facts = rules.tests[rules.guards[at].test].reads.facts;
        read.insert(facts.begin(), facts.end());
    }
    Projection projection;
    std::ranges::copy_if(read, std::back_inserter(projection), [&](FactId fact) {
        return !rules.facts[fact].isPosition() && !rules.facts[fact].isVolatile()
               && !rules.oneWay.contains(fact);
    });
    return projection;
}

} // namespace latchkey::proving

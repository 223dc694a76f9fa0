#pragma once

#include "verify/search/coneofinfluence.h"

#include <unordered_set>

namespace latchkey::proving {

/// Keeps a search from following for ever what grows without end: counters and created instances.
class Bounds
{
public:
    Bounds(const Rules &rules, const State &start);

    /// Notes the values of \a state. Gives the reason if one of them is one too many.
    [[nodiscard]] std::optional<Doubt> admit(const ConeOfInfluence &cone, const State &state);
    /// What has grown so much that it is the likely reason for a budget to run out.
    [[nodiscard]] std::optional<Doubt> suspect() const;

private:
    [[nodiscard]] bool admitValue(const ConeOfInfluence &cone, const State &state, FactId fact);
    [[nodiscard]] bool admitInstances(const State &state, FactId fact);
    [[nodiscard]] Doubt blame(FactId id) const;

    const Rules &m_rules;
    std::vector<State::Created> m_createdAtStart;
    std::map<FactId, std::unordered_set<std::size_t>> m_values; ///< Their hashes.
    std::optional<FactId> m_crowded;
};

} // namespace latchkey::proving

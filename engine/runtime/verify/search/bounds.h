#pragma once

#include "verify/space/keys.h"

#include <unordered_set>

namespace latchkey::proving {

/// Keeps a search finite by limiting what can grow without end: counters and created instances.
class Bounds
{
public:
    Bounds(const Rules &rules, const State &start);

    /// Records the values of \a state. Returns a doubt if a fact has taken too many different values, or if
    /// too many instances have been created.
    [[nodiscard]] std::optional<Doubt> admit(const ConeOfInfluence &cone, const State &state);
    /// The fact that has grown enough to be the likely reason why a budget ran out, if there is one.
    [[nodiscard]] std::optional<Doubt> suspect() const;

private:
    [[nodiscard]] bool admitValue(const ConeOfInfluence &cone, const State &state, FactId fact);
    [[nodiscard]] bool admitInstances(const State &state, FactId fact);
    [[nodiscard]] Doubt blame(FactId id) const;

    const Rules &m_rules;
    std::vector<State::Created> m_createdAtStart;
    std::map<FactId, std::unordered_set<std::size_t>> m_values; ///< Hashes of the values seen for each fact.
    std::optional<FactId> m_crowded;
};

} // namespace latchkey::proving

#pragma once

#include "verify/search/coneofinfluence.h"
#include "verify/search/relaxedreachability.h"

namespace latchkey::proving {

/// A few facts that change only among themselves, such as a lever, a chest or coupled switches, with every
/// setting that play can bring them to.
class Mechanism
{
public:
    /// The one that \a fact is part of, as \a rest may work it from \a start.
    Mechanism(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &start, FactId fact);

    /// Whether fair commands in \a locations lead from every setting back to the first.
    [[nodiscard]] bool canBeResetFrom(const std::set<LocationId> &locations) const;

private:
    struct Change
    {
        std::size_t from = 0;
        std::size_t to = 0;
        LocationId location;
    };

    [[nodiscard]] bool gather(const ConeOfInfluence &cone, const RelaxedReachability &rest, FactId fact);
    void explore(const ConeOfInfluence &cone, const State &start);

    std::set<FactId> m_facts;
    std::set<MoveId> m_moves;
    std::size_t m_settings = 0; ///< None if the facts are no mechanism.
    std::vector<Change> m_changes;
};

} // namespace latchkey::proving

#pragma once

#include "verify/space/keys.h"
#include "verify/space/relaxedreachability.h"

namespace latchkey::proving {

/// A small independent subsystem, such as a lever, a chest or coupled switches: a few facts whose changes
/// depend only on each other, and the graph of all their reachable settings.
class Mechanism
{
public:
    /// Finds the mechanism that contains \a fact, and explores it from \a start with the moves that \a rest
    /// allows.
    Mechanism(const ConeOfInfluence &cone, const RelaxedReachability &rest, const State &start, FactId fact);

    /// Whether fair commands on \a patches lead from every setting back to the first.
    [[nodiscard]] bool canBeResetFrom(const std::set<PatchId> &patches) const;

private:
    struct Change
    {
        std::size_t from = 0;
        std::size_t to = 0;
        PatchId patch;
    };

    [[nodiscard]] bool gather(const ConeOfInfluence &cone, const RelaxedReachability &rest, FactId fact);
    void explore(const ConeOfInfluence &cone, const State &start);

    std::set<FactId> m_facts;
    std::set<MoveId> m_moves;
    std::size_t m_settings = 0; ///< 0 if the facts do not form a small independent subsystem.
    std::vector<Change> m_changes;
};

} // namespace latchkey::proving

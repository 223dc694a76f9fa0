#pragma once

#include "verify/search/region.h"
#include "verify/space/relaxedreachability.h"

namespace latchkey::proving {

/// Partial-order reduction with stubborn sets. Finds a few exits of a region that are enough to explore,
/// because anything else that the player might do first can equally be done after one of them, or makes no
/// difference behind a one-way door.
class StubbornSet
{
public:
    /// The set always preserves a win. It preserves dead ends only if \a keepDeadEnds is set.
    StubbornSet(const ConeOfInfluence &cone, const Region &region, bool keepDeadEnds);

    /// Returns a stubborn set among the exits of \a layer, or an empty list if it finds none. An exit that
    /// may be undone starts a set only if \a isNew accepts its key.
    [[nodiscard]] std::vector<Region::SpotId> find(const Region::Layer &layer,
                                                   const std::function<bool(const Key &)> &isNew);

private:
    [[nodiscard]] bool isEligible(Region::SpotId exit, const Region::Layer &layer) const;
    [[nodiscard]] bool isCertain(MoveId move) const;
    [[nodiscard]] bool mayBeOneWayDoor(Region::SpotId exit) const;
    [[nodiscard]] bool isCut(Region::SpotId exit, const Region::Layer &layer) const;
    [[nodiscard]] bool winsByItself(Region::SpotId exit) const;
    [[nodiscard]] bool hasIdleTwin(const Move &move) const;
    [[nodiscard]] std::vector<Region::SpotId> grow(Region::SpotId first, const Region::Layer &layer,
                                                   const std::map<MoveId, Region::SpotId> &eligible) const;
    [[nodiscard]] std::set<MoveId> dependentsOf(std::span<const Region::SpotId> exits,
                                                const RelaxedReachability &rest) const;
    [[nodiscard]] bool mayProvoke(const Rule &foul, std::span<const Region::SpotId> exits,
                                  const std::set<FactId> &written, const RelaxedReachability &rest) const;
    [[nodiscard]] bool mayNotice(const Rule &rule, const std::set<FactId> &written,
                                 const RelaxedReachability &rest) const;

    const ConeOfInfluence &m_cone;
    const Rules &m_rules;
    const Region &m_region;
    bool m_keepDeadEnds;
    std::set<MoveId> m_tried;
};

} // namespace latchkey::proving

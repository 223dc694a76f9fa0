#pragma once

#include "verify/search/region.h"
#include "verify/search/relaxedreachability.h"

namespace latchkey::proving {

/// Partial-order reduction. Finds a few exits of a region that can stand for all of them, because whatever
/// else the player might do first can as well be done after one of these.
class StubbornSet
{
public:
    /// Unless \a keepDeadEnds is set, the set keeps a win within reach, but may skip a dead end.
    StubbornSet(const ConeOfInfluence &cone, const Region &region, bool keepDeadEnds);

    /// Empty if there is none in \a layer. An exit that may be undone is taken only if it \a isNew.
    [[nodiscard]] std::vector<Region::SpotId> find(const Region::Layer &layer,
                                                   const std::function<bool(const Key &)> &isNew);

private:
    [[nodiscard]] bool isEligible(Region::SpotId exit, const Region::Layer &layer) const;
    [[nodiscard]] bool winsByItself(Region::SpotId exit) const;
    [[nodiscard]] bool hasIdleTwin(const Move &move) const;
    [[nodiscard]] std::vector<Region::SpotId> grow(Region::SpotId first, const Region::Layer &layer,
                                                   const std::map<MoveId, Region::SpotId> &eligible) const;
    [[nodiscard]] std::set<MoveId> rivalsOf(std::span<const Region::SpotId> exits,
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

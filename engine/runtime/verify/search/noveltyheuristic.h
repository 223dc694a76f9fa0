#pragma once

#include "verify/search/coneofinfluence.h"

#include <unordered_set>

namespace latchkey::proving {

/// Explores first the states that give a blocked rule a combination of values that it has not been tried
/// with.
///
/// A rule is blocked while the player can try it, and it has never been seen to change its fact. So the
/// levers of a shut door are tried in every setting, but not in every setting of all other levers too.
class NoveltyHeuristic
{
public:
    explicit NoveltyHeuristic(const ConeOfInfluence &cone);

    /// Tells whether a rule of \a move, or of the background, has changed its fact for the first time.
    bool witness(MoveId move, const State &before, const State &after);
    /// Turns to the rules that are at hand in \a states, which differ only in where the player is.
    void turnTo(const std::vector<const State *> &states);
    /// True only once for the same values, until witness() next sees something new.
    bool isNovel(const State &state);

private:
    /// The facts that a rule reads, and that can be changed back.
    using View = std::vector<FactId>;

    [[nodiscard]] View viewOf(const Rule &rule) const;

    const ConeOfInfluence &m_cone;
    std::set<std::pair<MoveId, FactId>> m_witnessed;
    std::set<View> m_views;
    std::map<View, std::unordered_set<std::string>> m_met;
};

} // namespace latchkey::proving

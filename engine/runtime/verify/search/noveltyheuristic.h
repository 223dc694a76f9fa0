#pragma once

#include "verify/space/keys.h"

#include <unordered_set>

namespace latchkey::proving {

/// Novelty heuristic. Explores first the states that give a blocked rule a combination of values that it has
/// not been tried with.
///
/// A rule is blocked while the player can try it, and it has never been seen to change its fact. So the
/// levers of a shut door are tried in every setting, but not in every setting of all other levers too.
class NoveltyHeuristic
{
public:
    explicit NoveltyHeuristic(const ConeOfInfluence &cone);

    /// Records which rules of \a move, and of the background, changed their facts between the two states.
    /// Returns whether any did so for the first time.
    bool witness(MoveId move, const State &before, const State &after);
    /// Selects the blocked rules that the player can try in \a states, for isNovel() to consider. The states
    /// must differ only in the player's position.
    void turnTo(const std::vector<const State *> &states);
    /// Whether \a state gives a selected rule a new combination of values. The combination is then remembered
    /// until witness() next returns true.
    bool isNovel(const State &state);

private:
    /// The facts that a rule reads, and that can be changed back.
    using Projection = std::vector<FactId>;

    [[nodiscard]] Projection projectionOf(const Rule &rule) const;

    const ConeOfInfluence &m_cone;
    std::set<std::pair<MoveId, FactId>> m_witnessed;
    std::set<Projection> m_projections;
    std::map<Projection, std::unordered_set<std::string>> m_met;
};

} // namespace latchkey::proving

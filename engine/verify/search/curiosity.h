#pragma once

#include "verify/search/focus.h"

#include <unordered_set>

namespace latchkey::proving {

/// Guesses which changes are worth following first: those that show a stuck rule values which it has not met.
/// A rule is stuck while it is at hand and has never been seen to change its fact. So the levers of a shut
/// door are tried in every setting, and not in every setting of all other levers too.
class Curiosity
{
public:
    explicit Curiosity(const Focus &focus);

    /// Tells whether a rule of \a move, or of the background, has changed its fact for the first time.
    bool witness(MoveId move, const State &before, const State &after);
    /// Turns to the rules that are at hand in \a states, which differ only in where the player is.
    void turnTo(const std::vector<const State *> &states);
    /// True only once for the same values, until witness() next sees something new.
    bool isRousedBy(const State &state);

private:
    /// The facts that a rule reads, and that can be changed back.
    using View = std::vector<FactId>;

    [[nodiscard]] View viewOf(const Rule &rule) const;

    const Focus &m_focus;
    std::set<std::pair<MoveId, FactId>> m_witnessed;
    std::set<View> m_views;
    std::map<View, std::unordered_set<std::string>> m_met;
};

} // namespace latchkey::proving

#include "verify/space/idlewalks.h"

#include "verify/space/keys.h"
#include "verify/space/outcomes.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Whether \a rest has the same outcomes from \a one as from \a other.
bool playsAlike(const ConeOfInfluence &cone, State one, State other, std::span<const Play> rest)
{
    for (auto play = rest.begin(); play != rest.end() && one != other; ++play) {
        Outcome ones = replay(cone.rules().story, one, *play);
        Outcome others = replay(cone.rules().story, other, *play);
        if (ones.zone != others.zone || ones.guesses != others.guesses
            || keyOf(cone, ones.state).bytes != keyOf(cone, others.state).bytes)
            return false;
        one = std::move(ones.state);
        other = std::move(others.state);
    }
    return !rest.empty();
}

} // namespace

Path withoutIdleWalks(const Rules &rules, const State &start, Path path)
{
    const auto isWalk = [](const Play &play) { return std::holds_alternative<command::Walk>(play.command); };
    if (std::ranges::none_of(path, isWalk))
        return path;
    const ConeOfInfluence whole = ConeOfInfluence::whole(rules);
    Path kept;
    State state = start;
    for (std::size_t at = 0; at < path.size(); ++at) {
        Outcome outcome = replay(rules.story, state, path[at]);
        if (isWalk(path[at]) && !outcome.zone
            && playsAlike(whole, state, outcome.state, std::span(path).subspan(at + 1)))
            continue;
        kept.push_back(path[at]);
        state = std::move(outcome.state);
    }
    return kept;
}

} // namespace latchkey::proving

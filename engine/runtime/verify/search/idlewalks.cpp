#include "verify/search/idlewalks.h"

#include "play/step.h"
#include "verify/search/coneofinfluence.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// Whether \a rest has the same outcomes from \a one as from \a other.
bool playsAlike(const ConeOfInfluence &cone, State one, State other, std::span<const Command> rest)
{
    for (auto command = rest.begin(); command != rest.end() && one != other; ++command) {
        Outcome ones = step(cone.rules().story, one, *command);
        Outcome others = step(cone.rules().story, other, *command);
        if (ones.zone != others.zone || ones.guesses != others.guesses
            || cone.keyOf(ones.state).bytes != cone.keyOf(others.state).bytes)
            return false;
        one = std::move(ones.state);
        other = std::move(others.state);
    }
    return !rest.empty();
}

} // namespace

std::vector<Command> withoutIdleWalks(const Rules &rules, const State &start, std::vector<Command> path)
{
    const auto isWalk = [](const Command &command) { return std::holds_alternative<command::Walk>(command); };
    if (std::ranges::none_of(path, isWalk))
        return path;
    const ConeOfInfluence whole(rules, std::vector(rules.rules.size(), true));
    std::vector<Command> kept;
    State state = start;
    for (std::size_t at = 0; at < path.size(); ++at) {
        Outcome outcome = step(rules.story, state, path[at]);
        if (isWalk(path[at]) && !outcome.zone
            && playsAlike(whole, state, outcome.state, std::span(path).subspan(at + 1)))
            continue;
        kept.push_back(path[at]);
        state = std::move(outcome.state);
    }
    return kept;
}

} // namespace latchkey::proving

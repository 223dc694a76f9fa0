#include "verify/fairness.h"

namespace latchkey {

bool Fairness::canHit(const State &state, ThingId thing) const
{
    const ThingId specimen = hits.looks().specimenOf(state, thing);
    if (!minds({specimen}) || hits.exposureOf(specimen).isAlwaysHit)
        return true;
    const Hit::Verdict verdict = hits.hit(state, thing).verdict;
    return verdict == Hit::Verdict::Yes || (verdict == Hit::Verdict::Unsure && isLenient);
}

std::vector<Foul> Fairness::foulsOf(const State &before, const Command &command, const Outcome &outcome) const
{
    std::vector<Foul> fouls;
    const auto *act = std::get_if<command::Act>(&command);
    const bool aimsAtStage = act && !(act->target && before.flags[act->target].has(Flag::Carried));
    if (aimsAtStage && !canHit(before, act->target))
        fouls.push_back({hits.looks().specimenOf(before, act->target)});
    if (act && act->verb == Verb::dragTo && !canHit(before, act->item))
        fouls.push_back({hits.looks().specimenOf(before, act->item)});
    for (const Place clue : outcome.guesses) {
        if (minds({.clue = clue}))
            fouls.push_back({.clue = clue});
    }
    return fouls;
}

} // namespace latchkey

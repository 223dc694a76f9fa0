#include "verify/blame/loss.h"

#include "verify/space/outcomes.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

Obstacle describe(const HitMap &hits, const Offence &offence)
{
    if (offence.foul.clue)
        return {.kind = Obstacle::Kind::Clue, .place = *offence.foul.clue};
    Obstacle obstacle{.kind = Obstacle::Kind::Unhit, .thing = offence.foul.specimen, .hit = offence.hit};
    // If something covers the thing, the author needs to see the line of the cover.
    const ThingId culprit = offence.hit.covers.empty() ? offence.foul.specimen : offence.hit.covers.back();
    if (culprit)
        obstacle.place = hits.looks().definition(culprit).place;
    return obstacle;
}

} // namespace

std::vector<Offence> offencesOf(const Fairness &fairness, State state, const Path &path)
{
    std::vector<Offence> offences;
    std::set<Foul> seen;
    for (const Play &play : path) {
        const Command &command = play.command;
        Outcome outcome = replay(fairness.hits.story(), state, play);
        for (const Foul &foul : fairness.foulsOf(state, command, outcome)) {
            if (!seen.insert(foul).second)
                continue;
            const auto *act = foul.clue ? nullptr : std::get_if<command::Act>(&command);
            const bool isOfItem = act && act->verb == Verb::dragTo
                                  && foul.specimen == fairness.hits.looks().specimenOf(state, act->item);
            offences.push_back(
                {foul, act ? fairness.hits.hit(state, isOfItem ? act->item : act->target) : Hit{}});
        }
        state = std::move(outcome.state);
    }
    return offences;
}

// A win that ignores fairness may commit fouls that it could avoid. So its earliest fouls are forbidden again
// and the search is repeated, until the first foul of the win turns out to be unavoidable.
std::optional<Obstacle> findFoul(const Rules &rules, Meter &meter, const State &lost)
{
    const Fairness &strict = rules.fairness;
    const auto offencesOfAWin = [&](const Fairness &lax) {
        return offencesOf(strict, lost, seekWin(rules.goal, lax, meter, lost).win.path);
    };
    std::vector<Offence> offences = offencesOfAWin({.hits = strict.hits, .waivesAll = true});
    for (int question = 0; offences.size() > 1 && question < mostQuestions; ++question) {
        // Forbid half of the fouls, then a quarter, and so on, so that hundreds take only a few searches.
        std::vector<Offence> fewer;
        for (std::size_t forbidden = offences.size() / 2; forbidden > 0 && fewer.empty(); forbidden /= 2) {
            Fairness lax{strict.hits};
            for (const Offence &offence : offences | std::views::drop(forbidden))
                lax.waived.insert(offence.foul);
            fewer = offencesOfAWin(lax);
        }
        if (fewer.empty())
            break;
        offences = std::move(fewer);
    }
    return offences.empty() ? std::nullopt : std::optional(describe(strict.hits, offences.front()));
}

} // namespace latchkey::proving

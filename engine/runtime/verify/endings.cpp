#include "verify/endings.h"

#include "verify/solver.h"
#include "verify/space/outcomes.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

Reach reachOf(EndingId ending, const HitMap &hits, Meter &meter, std::uint64_t seed,
              Table<Reach, Ending> &endings)
{
    const Goal goal{.endings = {ending}};
    const auto rules = deriveRules(goal, {hits});
    if (!rules)
        return Reach::Unknown;
    Solver solver(*rules);
    const Openings openings(*rules, seed);
    const Findings findings = solver.solve(meter, Aim::Win, openings.states);
    for (const EndingId passed : findings.endings)
        endings[passed] = Reach::Fairly;
    if (findings.winnable == true)
        return Reach::Fairly;
    if (!findings.winnable || rules->openingChance)
        return Reach::Unknown;
    const bool byFouls =
        solver.mayMeetFouls()
        && canWin(goal, {.hits = hits, .waivesAll = true}, meter, openings.states.front()) == true;
    return byFouls ? Reach::OnlyUnfairly : Reach::Never;
}

} // namespace

// Each ending gets its own time limit, so that one hard ending cannot use up the whole budget.
void reachEndings(const HitMap &hits, Meter &meter, std::uint64_t seed, Table<Reach, Ending> &endings)
{
    constexpr double leastPatience = 5;
    const double patience = std::max(leastPatience, meter.progress().seconds);
    for (const EndingId ending : endings.ids()) {
        if (endings[ending] != Reach::Unknown || meter.hasRunOut())
            continue;
        Meter share({.seconds = patience, .bytes = meter.mostBytes(), .isCancelled = [&] {
                         return meter.hasRunOut();
                     }});
        endings[ending] = reachOf(ending, hits, share, seed, endings);
    }
}

} // namespace latchkey

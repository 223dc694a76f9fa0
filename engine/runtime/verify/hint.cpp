#include "verify/hint.h"

#include "play/step.h"
#include "verify/search/breadthfirst.h"
#include "verify/search/loss.h"
#include "verify/search/search.h"
#include "verify/search/spoilers.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

constexpr std::size_t mostStatesToProgress = 100'000;
constexpr std::size_t mostStatesWithoutSpoilers = 20'000;
constexpr std::size_t mostStatesToRankGoals = 5'000;

/// The shortest way to a win, or to an irreversible change after which the game is still winnable. It avoids
/// spoilers if it can.
///
/// There are only finitely many irreversible changes, and between two of them each hint shortens this way. So
/// hints cannot go in circles, although no state is kept between them.
std::optional<std::vector<Command>> wayToProgress(const Rules &rules, Meter &meter, const State &start)
{
    const ConeOfInfluence cone = ConeOfInfluence::ofFairPlay(rules, start);
    const auto visit = [&](const State &before, const Transition &step) {
        if (!rules.goal.isMet(rules.story, step.state) && !cone.isLasting(before, step))
            return Visit::Follow;
        return Search::run(rules, meter, Search::Aim::Win, step.state).winnable == true ? Visit::Stop
                                                                                        : Visit::Skip;
    };
    for (const Spoilers::Depth depth : {Spoilers::Depth::Whole, Spoilers::Depth::Direct}) {
        const Spoilers spoilers(cone, depth);
        if (spoilers.isEmpty())
            break;
        const auto allows = [&](const State &before, const Transition &step) {
            return !spoilers.isSpoiler(before, step);
        };
        if (auto way = breadthFirst(cone, meter, start, mostStatesWithoutSpoilers, {allows, visit}))
            return way;
    }
    return breadthFirst(cone, meter, start, mostStatesToProgress, {.visit = visit});
}

/// The reachable candidate that takes the most commands. It is measured from the game's beginning, so that
/// all hints head for the same goal.
Goal furthestOf(std::vector<Goal> candidates, const HitMap &hits, Meter &meter)
{
    const Story &story = hits.story();
    const State start = begin(story, State::initial(story)).state;
    const Goal any = anyOf(candidates);
    Goal furthest = any;
    const auto visit = [&](const State &, const Transition &step) {
        const auto met =
            std::ranges::find_if(candidates, [&](const Goal &goal) { return goal.isMet(story, step.state); });
        if (met != candidates.end()) {
            furthest = std::move(*met);
            candidates.erase(met);
        }
        return candidates.size() == 1 ? Visit::Stop
                                      : (any.isMet(story, step.state) ? Visit::Skip : Visit::Follow);
    };
    if (const std::optional<Rules> rules = deriveRules(any, {hits}))
        std::ignore = breadthFirst(ConeOfInfluence::ofFairPlay(*rules, start), meter, start,
                                   mostStatesToRankGoals, {.visit = visit});

    // The breadth-first search did not reach the remaining candidates. Rank them by the length of any way to
    // each.
    std::size_t longest = 0;
    for (Goal &goal : candidates) {
        if (const std::size_t length = seekWin(goal, {hits}, meter, start).win.size(); length > longest) {
            longest = length;
            furthest = std::move(goal);
        }
    }
    return furthest;
}

Hint hintToward(const Goal &goal, const HitMap &hits, const StateSequence &history, Meter &meter)
{
    const State &state = history.back();
    if (goal.isMet(hits.story(), state))
        return {.kind = Hint::Kind::Won};
    const std::optional<Rules> rules = deriveRules(goal, {hits});
    if (!rules)
        return {.doubt = Doubt{Doubt::Cause::TooIntricate}};

    Findings findings = Search::run(*rules, meter, Search::Aim::Win, state);
    if (!findings.winnable)
        return {.doubt = findings.doubt};
    // A history may hold restarts and loads, so a lost state can come before a winnable one. The state that
    // is reported may then not be the latest winnable one, but a win from it has been found.
    if (!*findings.winnable)
        return {.kind = Hint::Kind::Lost, .lastWinnable = findTurning(*rules, meter, history).lastWinnable};
    std::optional<std::vector<Command>> way = wayToProgress(*rules, meter, state);
    if (meter.wasCancelled())
        return {.doubt = Doubt{Doubt::Cause::Cancelled}};
    return {.kind = Hint::Kind::Next, .commands = way ? std::move(*way) : std::move(findings.win)};
}

} // namespace

Hint findHint(const HitMap &hits, const StateSequence &history, const Budget &budget)
{
    if (!hits.story().config.hints)
        return {.kind = Hint::Kind::SwitchedOff};
    Meter meter(budget);
    const std::vector<Goal> candidates = candidateGoals(hits.story());
    if (candidates.empty())
        return {.doubt = Doubt{Doubt::Cause::NoGoal}};
    const bool isGoalAGuess = candidates.size() > 1;
    Hint hint = hintToward(isGoalAGuess ? furthestOf(candidates, hits, meter) : candidates.front(), hits,
                           history, meter);
    hint.isGoalAGuess = isGoalAGuess;
    return hint;
}

} // namespace latchkey

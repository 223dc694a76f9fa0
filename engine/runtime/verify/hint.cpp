#include "verify/hint.h"

#include "play/step.h"
#include "verify/blame/loss.h"
#include "verify/search/breadthfirst.h"
#include "verify/search/spoilers.h"
#include "verify/symbolic/navigator.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

constexpr std::size_t mostStatesToProgress = 100'000;
constexpr std::size_t mostStatesWithoutSpoilers = 20'000;
constexpr std::size_t mostStatesToRankGoals = 5'000;

/// Whether \a step has the luck that the game's generator gives it.
bool isAsDrawn(const Story &story, const State &before, const Transition &step)
{
    return step.play.draws.empty()
           || latchkey::step(story, afterDetour(story, before, step.detour), step.play.command).state
                  == step.state;
}

/// The shortest way to a win, or to an irreversible change after which the game is still winnable. It avoids
/// spoilers if it can, and takes the luck that the game will have.
///
/// There are only finitely many irreversible changes, and between two of them each hint shortens this way. So
/// hints cannot go in circles, although none depends on those before it.
std::optional<Path> wayToProgress(Solver &solver, Meter &meter, const State &start)
{
    const Rules &rules = solver.rules();
    const ConeOfInfluence cone = ConeOfInfluence::ofFairPlay(rules, start);
    const auto visit = [&](const State &before, const Transition &step) {
        if (!rules.goal.isMet(rules.story, step.state) && !isLasting(cone, before, step))
            return Visit::Follow;
        return solver.canWin(meter, step.state) == true ? Visit::Stop : Visit::Skip;
    };
    for (const Spoilers &spoilers : Spoilers::byStrictness(cone)) {
        const auto allows = [&](const State &before, const Transition &step) {
            return !spoilers.isSpoiler(before, step) && isAsDrawn(rules.story, before, step);
        };
        if (auto way = breadthFirst(cone, meter, start, mostStatesWithoutSpoilers, {allows, visit}))
            return way;
    }
    if (StateSpace *space = solver.canWin(meter, start) == true ? solver.space(meter) : nullptr) {
        Navigator::Way way =
            Navigator(*space, meter, Navigator::Target::Progress).travel(start, Navigator::Fortune::AsDrawn);
        return way.arrives ? std::optional(std::move(way.path)) : std::nullopt;
    }
    return rules.draws.empty() ? breadthFirst(cone, meter, start, mostStatesToProgress, {.visit = visit})
                               : std::nullopt;
}

/// The reachable candidate that takes the most commands. It is measured from the game's beginning, so that
/// all hints head for the same goal.
Goal furthestOf(std::vector<Goal> candidates, const HitMap &hits, Meter &meter)
{
    const Story &story = hits.story();
    const State start = openingOf(story);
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
    if (const auto rules = deriveRules(any, {hits}))
        std::ignore = breadthFirst(ConeOfInfluence::ofFairPlay(*rules, start), meter, start,
                                   mostStatesToRankGoals, {.visit = visit});

    // The breadth-first search did not reach the remaining candidates. Rank them by the length of any way to
    // each.
    std::size_t longest = 0;
    for (Goal &goal : candidates) {
        if (const std::size_t length = seekWin(goal, {hits}, meter, start).win.path.size();
            length > longest) {
            longest = length;
            furthest = std::move(goal);
        }
    }
    return furthest;
}

/// Searches with the draws that the generator of \a state will make. That may find a way where the one that
/// assumes good luck fails.
Path wayWithSeed(const Rules &rules, Meter &meter, const State &state)
{
    const auto seededRules = deriveRules(rules.goal, rules.fairness, Chance::Seeded);
    Solver seeded(*seededRules);
    Findings findings = seeded.seekWin(meter, state);
    return findings.winnable == true
               ? wayToProgress(seeded, meter, state).value_or(std::move(findings.win.path))
               : Path();
}

Hint hintBy(Solver &solver, const StateSequence &history, Meter &meter)
{
    const Rules &rules = solver.rules();
    const State state = history.back();
    if (rules.goal.isMet(rules.story, state))
        return {.kind = Hint::Kind::Won};
    const Findings findings = solver.solve(meter, Aim::Win, {&state, 1});
    // A history may hold restarts and loads, so a lost state can come before a winnable one. The state that
    // is reported may then not be the latest winnable one, but a win from it has been found.
    if (findings.winnable == false)
        return {.kind = Hint::Kind::Lost,
                .lastWinnable = findTurningPoint(solver, meter, history).lastWinnable};

    Path way = findings.winnable ? wayToProgress(solver, meter, state).value_or(Path()) : Path();
    if (way.empty() && !rules.draws.empty())
        way = wayWithSeed(rules, meter, state);
    if (way.empty() && findings.winnable) {
        way = findings.win.path.empty() ? solver.seekWin(meter, state).win.path : findings.win.path;
        way.resize(rules.draws.empty() ? way.size() : std::min<std::size_t>(way.size(), 1));
    }
    if (meter.wasCancelled() || way.empty())
        return {.doubt = findings.winnable || meter.wasCancelled() ? meter.whySpent() : findings.doubt};
    return {.kind = Hint::Kind::Next, .commands = commandsOf(way)};
}

} // namespace

Hinter::Hinter(const HitMap &hits)
    : m_hits(hits)
{}

Hinter::~Hinter() = default;

Hint Hinter::find(const StateSequence &history, const Budget &budget)
{
    if (!m_hits.story().config.hints)
        return {.kind = Hint::Kind::SwitchedOff};
    Meter meter(budget);
    const std::vector<Goal> candidates = candidateGoals(m_hits.story());
    if (candidates.empty())
        return {.doubt = Doubt{Doubt::Cause::NoGoal}};
    const bool isGoalAGuess = candidates.size() > 1;
    if (!m_solver) {
        m_rules =
            deriveRules(isGoalAGuess ? furthestOf(candidates, m_hits, meter) : candidates.front(), {m_hits});
        if (!m_rules)
            return {.doubt = Doubt{Doubt::Cause::TooIntricate}};
        m_solver = std::make_unique<Solver>(*m_rules);
    }
    Hint hint = hintBy(*m_solver, history, meter);
    hint.isGoalAGuess = isGoalAGuess;
    // The ranking of the candidates may have been cut short.
    if (isGoalAGuess && meter.hasRunOut())
        m_solver.reset();
    return hint;
}

} // namespace latchkey

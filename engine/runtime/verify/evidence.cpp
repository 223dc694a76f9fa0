#include "verify/evidence.h"

#include "verify/search/breadthfirst.h"
#include "verify/search/spoilers.h"
#include "verify/symbolic/navigator.h"

#include <algorithm>
#include <cmath>

namespace latchkey::proving {

namespace {

using Arrives = std::function<bool(const State &)>;

constexpr std::uint64_t seedsToAdaptTo = 8;
constexpr std::size_t stepsToShorten = 40'000;
constexpr std::size_t longestForShortest = 60;
constexpr std::size_t statesForShortest = 5'000;

/// Action elimination (Nakhost and Müller). It leaves out one command and all that are then refused or
/// unfair, and keeps the rest if that still arrives.
std::vector<Command> shortened(const Rules &rules, State state, std::vector<Command> commands,
                               const Arrives &arrives)
{
    std::size_t steps = 0;
    for (std::size_t at = 0; at < commands.size() && steps < stepsToShorten;) {
        std::vector<Command> rest;
        State trial = state;
        for (std::size_t next = at + 1; next < commands.size() && !arrives(trial); ++next, ++steps) {
            Outcome outcome = step(rules.story, trial, commands[next]);
            if (!outcome.refusal && rules.fairness.foulsOf(trial, commands[next], outcome).empty()) {
                rest.push_back(commands[next]);
                trial = std::move(outcome.state);
            }
        }
        if (arrives(trial)) {
            commands.resize(at);
            commands.insert(commands.end(), rest.begin(), rest.end());
        } else {
            state = step(rules.story, state, commands[at++]).state;
        }
    }
    return commands;
}

/// In real time, a long wait is the same as its ticks.
std::vector<Command> withTicksJoined(const Story &story, const std::vector<Command> &commands)
{
    std::vector<Command> joined;
    for (const Command &command : commands) {
        const auto *wait = std::get_if<command::Wait>(&command);
        auto *last = joined.empty() ? nullptr : std::get_if<command::Wait>(&joined.back());
        if (story.config.realTime && wait && last
            && last->seconds + wait->seconds < limits::realTimeWaitSeconds)
            last->seconds = std::round((last->seconds + wait->seconds) * ticksPerSecond) / ticksPerSecond;
        else
            joined.push_back(command);
    }
    return joined;
}

/// Finds a seed with which the commands of \a trail lead where its luck led them.
std::optional<Evidence> withSeed(const Rules &rules, const Openings &openings, const Trail &trail)
{
    if (rules.draws.empty())
        return Evidence{openings.seed, commandsOf(trail.path)};
    const ConeOfInfluence cone = ConeOfInfluence::whole(rules);
    const auto endOf = [&](State state, bool keepsLuck) {
        std::size_t fouls = 0;
        for (const Play &play : trail.path) {
            Outcome outcome = replay(rules.story, state, keepsLuck ? play : Play{play.command});
            fouls += outcome.guesses.size();
            state = std::move(outcome.state);
        }
        return std::pair(keyOf(cone, state).bytes, fouls);
    };
    const auto end = endOf(openings.states[trail.start], true);
    const auto leadsThere = [&](std::uint64_t seed) {
        return endOf(openingOf(rules.story, seed), false) == end;
    };
    const std::optional<std::uint64_t> seed = seedFor(rules, openings, trail, leadsThere);
    return seed ? std::optional(Evidence{*seed, commandsOf(trail.path)}) : std::nullopt;
}

/// Shortens \a win. If it is then short enough, breadth-first search looks for the shortest. Among
/// equally short ones it prefers one that learns each clue before it begins to enter the answer.
std::vector<Command> improved(const Rules &rules, Meter &meter, const Evidence &win, const Arrives &isWon)
{
    const State start = openingOf(rules.story, win.seed);
    std::vector<Command> commands = shortened(rules, start, win.commands, isWon);
    if (commands.size() < 2 || commands.size() > longestForShortest)
        return commands;
    const auto visit = [&](const State &, const Transition &step) {
        return isWon(step.state) ? Visit::Stop : Visit::Follow;
    };
    const ConeOfInfluence cone = ConeOfInfluence::ofFairPlay(rules, start);
    const auto needsNoLuck = [](const Play &play) { return play.draws.empty(); };
    const std::optional<Path> shortest =
        breadthFirst(cone, meter, start, statesForShortest, {.visit = visit});
    if (!shortest || !std::ranges::all_of(*shortest, needsNoLuck))
        return commands;
    if (shortest->size() < commands.size())
        commands = commandsOf(*shortest);

    for (const Spoilers &spoilers : Spoilers::byStrictness(cone)) {
        const auto allows = [&](const State &before, const Transition &step) {
            return needsNoLuck(step.play) && !spoilers.isSpoiler(before, step);
        };
        if (const auto informed = breadthFirst(cone, meter, start, statesForShortest, {allows, visit});
            informed && informed->size() <= commands.size())
            return commandsOf(*informed);
    }
    return commands;
}

/// It first plays a few games as their luck falls. If none arrives, it seeks a seed for the luckiest path.
std::optional<Evidence> navigate(StateSpace &space, Meter &meter, Navigator::Target target,
                                 const Openings &openings, const Arrives &arrives)
{
    const Rules &rules = space.cone.rules();
    Navigator navigator(space, meter, target);
    for (std::uint64_t tried = 0; tried < (rules.draws.empty() ? 1 : seedsToAdaptTo); ++tried) {
        const State start = openingOf(rules.story, openings.seed + tried);
        if (const Navigator::Way way = navigator.travel(start, Navigator::Fortune::AsDrawn); way.arrives) {
            Evidence found{openings.seed + tried, commandsOf(way.path)};
            if (!way.isShortest)
                found.commands = target == Navigator::Target::Win
                                     ? improved(rules, meter, found, arrives)
                                     : shortened(rules, start, found.commands, arrives);
            return found;
        }
    }
    const auto start =
        std::ranges::find_if(openings.states, std::bind_front(&Navigator::canArrive, &navigator));
    if (start == openings.states.end())
        return std::nullopt;
    const Navigator::Way way = navigator.travel(*start, Navigator::Fortune::AsNeeded);
    return way.arrives ? withSeed(rules, openings,
                                  {static_cast<std::size_t>(start - openings.states.begin()), way.path})
                       : std::nullopt;
}

std::optional<Evidence> tidied(const Story &story, std::optional<Evidence> evidence)
{
    if (evidence)
        evidence->commands = withTicksJoined(story, evidence->commands);
    return evidence;
}

} // namespace

std::optional<Evidence> evidenceOfWin(Solver &solver, Meter &meter, const Openings &openings,
                                      const Findings &findings)
{
    const Rules &rules = solver.rules();
    const Arrives isWon = [&](const State &state) { return rules.goal.isMet(rules.story, state); };
    if (StateSpace *space = findings.win.path.empty() ? solver.space(meter) : nullptr) {
        if (const std::optional<Evidence> win =
                navigate(*space, meter, Navigator::Target::Win, openings, isWon))
            return tidied(rules.story, win);
        Solver search(rules, Method::Search);
        const Findings found = search.solve(meter, Aim::Win, openings.states);
        return found.winnable == true ? evidenceOfWin(search, meter, openings, found) : std::nullopt;
    }
    std::optional<Evidence> win = withSeed(rules, openings, findings.win);
    if (win)
        win->commands = improved(rules, meter, *win, isWon);
    return tidied(rules.story, win);
}

std::optional<Evidence> evidenceOfDeadEnd(Solver &solver, Meter &meter, const Openings &openings,
                                          const Findings &findings)
{
    if (findings.winnable == false)
        return Evidence{openings.seed};
    const Rules &rules = solver.rules();
    StateSpace *space = solver.space(meter);
    if (!space)
        return tidied(rules.story, withSeed(rules, openings, findings.loss));
    const Arrives isLost = [&](const State &state) {
        return !rules.goal.isLoss(rules.story, state) && space->canWin(state) == false;
    };
    if (const std::optional<Evidence> loss =
            navigate(*space, meter, Navigator::Target::DeadEnd, openings, isLost))
        return tidied(rules.story, loss);
    Solver search(rules, Method::Search);
    const Findings found = search.solve(meter, Aim::WinAndDeadEnd, openings.states);
    return found.deadEnd == true ? evidenceOfDeadEnd(search, meter, openings, found) : std::nullopt;
}

} // namespace latchkey::proving

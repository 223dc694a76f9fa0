#include "verify/hint.h"

#include "verify/search/footprint.h"
#include "verify/search/loss.h"
#include "verify/search/search.h"

#include <algorithm>

namespace latchkey {

using namespace proving;

namespace {

constexpr std::size_t mostStatesToProgress = 100'000;

/// The shortest way to a win, or to a lasting change after which there still is one.
///
/// Lasting changes run out, and between two of them each hint shortens this way. So hints cannot go in
/// circles, although nothing is kept from one to the next.
std::optional<std::vector<Command>> wayToProgress(const Rules &rules, Meter &meter, const State &start)
{
    struct Trail
    {
        std::size_t parent = 0;
        Command command;
    };
    const Focus focus(rules, Focus::rulesAfter(rules, start));
    std::vector<Trail> trails(1);
    std::deque<std::pair<std::size_t, State>> open{{0, start}};
    std::unordered_set<std::string> seen{focus.keyOf(start).bytes};
    const std::size_t bytesPerState = sizeof(State) + bytesOf(start) + bytesPerEntry;
    for (; !open.empty() && seen.size() < mostStatesToProgress; open.pop_front()) {
        if (meter.hasRunOut() || !meter.allows(seen.size() * bytesPerState))
            break;
        const auto &[from, state] = open.front();
        for (Step &step : focus.steps(state)) {
            const bool wins = rules.goal.isMet(rules.story, step.state);
            if (!wins && !seen.insert(focus.keyOf(step.state).bytes).second)
                continue;
            trails.push_back({from, step.command});
            if (!wins && !focus.isLasting(state, step)) {
                open.emplace_back(trails.size() - 1, std::move(step.state));
            } else if (Search::run(rules, meter, Search::Aim::Win, step.state).winnable == true) {
                std::vector<Command> way;
                for (std::size_t at = trails.size() - 1; at != 0; at = trails[at].parent)
                    way.push_back(trails[at].command);
                std::ranges::reverse(way);
                return way;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Hint findHint(const Story &story, const StateSequence &history, const Budget &budget)
{
    if (!story.config.hints)
        return {.kind = Hint::Kind::SwitchedOff};
    Meter meter(budget);
    const State &state = history.back();
    const std::optional<Goal> goal = defaultGoal(story);
    if (!goal)
        return {.doubt = Doubt{Doubt::Cause::NoGoal}};
    if (goal->isMet(story, state))
        return {.kind = Hint::Kind::Won};
    const std::optional<Rules> rules = deriveRules(story, *goal);
    if (!rules)
        return {.doubt = Doubt{Doubt::Cause::TooIntricate}};

    Findings findings = Search::run(*rules, meter, Search::Aim::Win, state);
    if (!findings.winnable)
        return {.doubt = findings.doubt};
    // A history may hold restarts and loads, so an earlier state can be lost and a later one not. The state
    // that is named has been won from in any case.
    if (!*findings.winnable)
        return {.kind = Hint::Kind::Lost, .lastWinnable = findTurning(*rules, meter, history).lastWinnable};
    std::optional<std::vector<Command>> way = wayToProgress(*rules, meter, state);
    if (meter.wasCancelled())
        return {.doubt = Doubt{Doubt::Cause::Cancelled}};
    return {.kind = Hint::Kind::Next, .commands = way ? std::move(*way) : std::move(findings.win)};
}

} // namespace latchkey

#include "verify/space/successors.h"

#include "play/world.h"
#include "verify/space/clock.h"
#include "verify/space/outcomes.h"
#include "verify/space/typing.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// How to play a command.
struct Attempt
{
    MoveId move;
    Command command;
    std::vector<Point> detour;
    bool isFair = true;
};

/// Adds a step for each outcome of the command that is not refused.
void addOutcomes(const Rules &rules, const State &state, const Attempt &attempt,
                 std::vector<Transition> &steps)
{
    std::optional<State> walked;
    if (!attempt.detour.empty())
        walked = afterDetour(rules.story, state, attempt.detour);
    const State &before = walked ? *walked : state;
    const auto play = [&](StepOptions options) {
        return step(rules.story, before, attempt.command, options);
    };
    const auto add = [&](Outcome &outcome, std::vector<Draw> draws) {
        if (outcome.refusal)
            return;
        const bool hasFoul =
            rules.mayBeUnfair() && !rules.fairness.foulsOf(before, attempt.command, outcome).empty();
        steps.push_back({.move = attempt.move,
                         .play = {attempt.command, std::move(draws)},
                         .state = std::move(outcome.state),
                         .isFair = attempt.isFair && !hasFoul,
                         .hasFoul = hasFoul,
                         .detour = attempt.detour});
    };
    forEachOutcome(rules, std::cref(play), std::cref(add));
}

bool passesGate(const Rules &rules, const Move &move, const State &state)
{
    for (GuardId at = move.gate; at != Guard::root; at = rules.guards[at].parent) {
        if (!rules.guards[at].isForFairness && !rules.holds(rules.guards[at].test, state))
            return false;
    }
    return true;
}

std::vector<Command> commandsOf(const Rules &rules, const Move &move, const State &state)
{
    const World world(rules.story, state);
    const auto thingsOf = [&](Subject subject) {
        std::vector<ThingId> things;
        if (!subject.made)
            things.push_back(subject.thing);
        for (std::size_t row = 0; subject.made && row < state.created.size(); ++row) {
            if (state.created[row].prototype == subject.made)
                things.push_back(ThingId::at(rules.story.things.size() + row));
        }
        return things;
    };
    std::vector<Command> commands;
    if (move.choice) {
        if (state.menus.empty() || state.menus.back().menu != move.menu
            || std::ranges::count(thingsOf(move.target), state.menus.back().self) == 0)
            return {};
        for (std::string &text :
             world.question() ? textsFor(rules, state, *move.choice) : std::vector<std::string>())
            commands.emplace_back(command::Answer{std::move(text)});
        const std::vector<const Choice *> offered = world.choices();
        if (const auto choice = std::ranges::find(offered, move.choice); choice != offered.end())
            commands.emplace_back(command::Choose{static_cast<std::size_t>(choice - offered.begin())});
    } else if (move.verb == Verb::keyPress) {
        commands.emplace_back(command::Key{move.key});
    } else if (!move.target) {
        commands.emplace_back(command::Act{
            .verb = move.verb, .point = rules.fairness.hits.hit(state, {}).point.value_or(Point{-1, -1})});
    } else {
        for (const ThingId target : thingsOf(move.target)) {
            for (const ThingId item : thingsOf(move.item)) {
                if (world.has(target, Flag::Carried) == move.targetIsCarried)
                    commands.emplace_back(command::Act{move.verb, target, item});
            }
        }
    }
    return commands;
}

} // namespace

Path Transition::path() const
{
    Path all;
    for (const Point to : detour)
        all.push_back({command::Walk{to}});
    all.push_back(play);
    return all;
}

std::vector<Transition> successors(const ConeOfInfluence &cone, const State &state,
                                   const std::function<bool(MoveId)> &wanted)
{
    std::vector<Transition> steps;
    const auto add = [&](MoveId move) {
        if ((move ? !cone.rulesOf(move).empty() : cone.turnsMatter()) && (!wanted || wanted(move)))
            addSuccessors(cone, state, move, steps);
    };
    cone.rules().forEachMoveIn(state, add);
    add({});
    return steps;
}

void addSuccessors(const ConeOfInfluence &cone, const State &state, MoveId id, std::vector<Transition> &steps)
{
    const Rules &rules = cone.rules();
    if (!id) {
        for (const auto &[seconds, isFair] : waitsIn(cone, state))
            addOutcomes(rules, state, {.command = command::Wait{seconds}, .isFair = isFair}, steps);
        return;
    }
    const Move &move = rules.moves[id];
    if (!passesGate(rules, move, state))
        return;
    if (move.way) {
        const std::vector<Point> walks =
            rules.patches.planOf(move.location)->walksAlong({rules.story, state}, *move.way);
        if (!walks.empty())
            addOutcomes(rules, state, {id, command::Walk{walks.back()}, {walks.begin(), walks.end() - 1}},
                        steps);
        return;
    }
    for (const Command &command : commandsOf(rules, move, state)) {
        const auto *act = std::get_if<command::Act>(&command);
        if (auto detour = act ? rules.patches.walksBefore(state, *act) : std::vector<Point>())
            addOutcomes(rules, state, {id, command, std::move(*detour)}, steps);
    }
}

State afterDetour(const Story &story, State state, std::span<const Point> detour)
{
    for (const Point to : detour)
        state = step(story, state, command::Walk{to}).state;
    return state;
}

bool isLasting(const ConeOfInfluence &cone, const State &before, const Transition &step)
{
    const Rules &rules = cone.rules();
    const auto lasts = [&](const Rule &rule) {
        return rules.oneWay.contains(rule.fact)
               && rules.valueOf(rule.fact, before) != rules.valueOf(rule.fact, step.state);
    };
    return std::ranges::any_of(cone.rulesOf(step.move), lasts)
           || std::ranges::any_of(cone.rulesOf({}), lasts);
}

} // namespace latchkey::proving

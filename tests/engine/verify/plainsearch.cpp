#include "plainsearch.h"

#include "play/step.h"
#include "play/world.h"

#include <algorithm>

namespace latchkey::test {

namespace {

std::size_t hashOf(const State &state)
{
    std::size_t hash = state.location.value + state.random;
    const auto mix = [&](std::size_t part) { hash = (hash ^ part) * 0x100000001B3; };
    for (const Flags flags : state.flags)
        mix(flags.bits());
    for (const ThingId item : state.inventory)
        mix(item.value);
    for (const Value &value : state.variables)
        mix(value.isText() ? std::hash<std::string>()(value.toText())
                           : std::hash<double>()(value.toNumber()));
    mix(state.menus.size() + 16 * state.chosen.size() + 256 * state.properties.size());
    mix(std::hash<double>()(state.time));
    for (const auto &[property, value] : state.properties)
        mix(value.isText() ? 0 : std::hash<double>()(value.toNumber()) + property.first.value);
    return hash;
}

/// A walk to each pixel of the box round the location's shapes.
void addEveryWalk(const World &world, std::vector<Command> &commands)
{
    Polygon corners;
    for (const ThingId shape : world.story().locations[world.state().location].shapes)
        std::ranges::copy(world.definition(shape).polygon, std::back_inserter(corners));
    const Rect box = Rect::around(corners);
    for (int down = 0; down <= box.height; ++down) {
        for (int across = 0; across <= box.width; ++across)
            commands.emplace_back(command::Walk{{box.x + across, box.y + down}});
    }
}

/// No rule reads which way a walker faces.
State withoutFacings(const Story &story, State state)
{
    for (const ThingId walker : story.walkers) {
        State::Whereabouts whereabouts = World(story, state).whereabouts(walker);
        whereabouts.facing = Direction::Down;
        state.setWhereabouts(story, walker, whereabouts);
    }
    return state;
}

std::vector<Command> everyCommand(const World &world)
{
    const Story &story = world.story();
    std::vector<Command> commands;
    if (!story.sheets.empty() || story.usesTime)
        commands.emplace_back(command::Wait{1});
    if (story.usesTime)
        commands.emplace_back(passingTurn(story));
    if (const std::optional<double> due = secondsUntilDue(story, world.state()))
        commands.emplace_back(command::Wait{*due});
    for (std::size_t choice = world.choices().size(); choice-- > 0;)
        commands.emplace_back(command::Choose{choice});
    if (!world.state().menus.empty())
        return commands;

    const std::vector<ThingId> &carried = world.state().inventory;
    std::vector<ThingId> reach = world.scene();
    reach.insert(reach.end(), carried.begin(), carried.end());
    for (const ThingId target : reach) {
        for (const VerbId verb : story.verbs.ids()) {
            const bool mayAct = verb == Verb::take || world.eventFor(target, verb)
                                || (!story.sheets.empty() && verb <= Verb::use);
            if (mayAct && verb != Verb::useWith && Verb::isPlayers(verb))
                commands.emplace_back(command::Act{verb, target});
        }
        for (const ThingId item : carried) {
            if (!story.sheets.empty() || world.eventFor(target, Verb::useWith)
                || world.eventFor(item, Verb::useWith))
                commands.emplace_back(command::Act{Verb::useWith, target, item});
        }
    }
    if (world.canWalk())
        addEveryWalk(world, commands);
    return commands;
}

/// Marks all that lead to one of \a open.
std::vector<bool> leadingTo(std::vector<std::size_t> open,
                            const std::vector<std::vector<std::size_t>> &before)
{
    std::vector<bool> marked(before.size());
    while (!open.empty()) {
        const std::size_t next = open.back();
        open.pop_back();
        if (!marked[next])
            open.insert(open.end(), before[next].begin(), before[next].end());
        marked[next] = true;
    }
    return marked;
}

} // namespace

bool isFair(const World &before, const Command &command, const Outcome &outcome, const HitTest &canHit)
{
    if (!outcome.guesses.empty())
        return false;
    if (const auto *wait = std::get_if<command::Wait>(&command))
        return *wait == passingTurn(before.story())
               || wait->seconds == secondsUntilDue(before.story(), before.state());
    const auto *act = std::get_if<command::Act>(&command);
    return !act || !canHit || before.has(act->target, Flag::Carried) || canHit(before, act->target);
}

PlainVerdict plainSearch(const Story &story, const Goal &goal, const State &start, std::size_t mostStates,
                         const HitTest &canHit)
{
    std::unordered_map<State, std::size_t, decltype(&hashOf)> numbers(64, hashOf);
    std::vector<const State *> states{&numbers.emplace(start, 0).first->first};
    // By state, those that lead to it fairly.
    std::vector<std::vector<std::size_t>> before(1);
    std::vector<std::size_t> hopes;
    std::vector<std::size_t> wins;
    PlainVerdict verdict{.isComplete = true};
    for (std::size_t at = 0; at < states.size(); ++at) {
        const State &state = *states[at];
        const bool isWon = goal.isMet(story, state);
        if (isWon || states.size() >= mostStates) {
            hopes.push_back(at);
            verdict.isComplete &= isWon;
            if (isWon)
                wins.push_back(at);
            continue;
        }
        for (const Command &command : everyCommand(World(story, state))) {
            Outcome outcome = step(story, state, command);
            if (outcome.state == state || goal.isLoss(story, outcome.state))
                continue;
            const bool isFairStep = isFair(World(story, state), command, outcome, canHit);
            verdict.metAFoul |= !isFairStep;
            const auto [entry, isNew] =
                numbers.try_emplace(withoutFacings(story, std::move(outcome.state)), states.size());
            if (isNew) {
                states.push_back(&entry->first);
                before.emplace_back();
            }
            if (isFairStep)
                before[entry->second].push_back(at);
        }
    }
    const std::vector<bool> hopeful = leadingTo(hopes, before);
    if (!hopeful.front())
        verdict.winnable = false;
    else if (leadingTo(wins, before).front())
        verdict.winnable = true;
    if (const bool anyIsLost = std::ranges::count(hopeful, false) > 0; anyIsLost || verdict.isComplete)
        verdict.deadEnd = anyIsLost;
    verdict.states = states.size();
    return verdict;
}

} // namespace latchkey::test

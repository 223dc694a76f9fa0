#include "plainsearch.h"

#include "inputstory.h"
#include "play/luck.h"
#include "play/step.h"
#include "play/world.h"

#include <algorithm>
#include <cmath>

namespace latchkey::test {

namespace {

/// The tests' stories compare `time` only with less than this.
constexpr double horizon = 4;

std::size_t hashOf(const State &state)
{
    std::size_t hash = state.location.value + state.random;
    const auto mix = [&](std::size_t part) { hash = (hash ^ part) * 0x100000001B3; };
    for (const Flags flags : state.flags)
        mix(flags.bits());
    for (const ThingId item : state.inventory)
        mix(item.value);
    for (const Value &value : state.variables)
        mix(value.type() != Type::Number ? std::hash<std::string>()(value.toText())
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

/// Moves the clock back as far as nothing can tell, and forgets the generator, which Dice replaces.
State withoutHistory(const Story &story, State state)
{
    state.random = 0;
    const double shift = state.time - (story.readsTime ? std::min(state.time, horizon) : 0);
    // A timer that has not been tested yet counts from the start of the game.
    for (const Block &block : story.blocks) {
        for (const Condition &condition : block.conditions) {
            if (const auto *every = std::get_if<condition::Every>(&condition.test))
                state.timers.try_emplace(every->mark, State::Timer{0, every->seconds.constant.toNumber()});
        }
    }
    state.time -= shift;
    for (auto &[mark, timer] : state.timers)
        timer.lastFired = std::max(timer.lastFired - shift, state.time - timer.interval - 1);
    for (State::Pending &pending : state.pending)
        pending.due -= shift;
    return state;
}

/// Gives each draw one of six evenly spread values, in every combination. That covers every outcome of the
/// tests' draws, which have 2, 3 or 6.
class Dice : public Luck
{
public:
    double draw(const Expression & /*site*/, std::uint64_t /*generator*/, Evaluator & /*evaluator*/) override
    {
        m_faces.resize(std::max(m_faces.size(), m_thrown + 1));
        return (m_faces[m_thrown++] + 0.5) / sides;
    }

    bool turn()
    {
        m_thrown = 0;
        while (!m_faces.empty() && ++m_faces.back() == sides)
            m_faces.pop_back();
        return !m_faces.empty();
    }

private:
    static constexpr int sides = 6;

    std::vector<int> m_faces;
    std::size_t m_thrown = 0;
};

/// Nothing if there are too many.
std::optional<std::vector<Outcome>> everyOutcome(const std::function<Outcome(StepOptions)> &play)
{
    constexpr std::size_t most = 250;
    std::vector<Outcome> outcomes;
    Dice dice;
    do
        outcomes.push_back(play({.luck = &dice}));
    while (dice.turn() && outcomes.size() < most);
    return outcomes.size() < most ? std::optional(std::move(outcomes)) : std::nullopt;
}

std::vector<Command> everyCommand(const World &world)
{
    const Story &story = world.story();
    std::vector<Command> commands;
    if (!story.sheets.empty() || story.usesTime || world.state().destination)
        commands.emplace_back(passingTurn(story));
    const std::optional<double> due = secondsUntilDue(story, world.state());
    if (due && !world.state().destination)
        commands.emplace_back(command::Wait{*due});
    if (story.usesTime && due.value_or(2) > 1)
        commands.emplace_back(command::Wait{1});
    for (std::size_t choice = world.choices().size(); choice-- > 0;)
        commands.emplace_back(command::Choose{choice});
    for (const QString &text : world.question() ? textsWorthTyping() : QStringList())
        commands.emplace_back(command::Answer{text.toStdString()});
    if (!world.state().menus.empty())
        return commands;
    for (const StoryKey &key : world.keys())
        commands.emplace_back(command::Key{key.name});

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
        for (const ThingId piece : reach) {
            if (world.canBeDragged(piece))
                commands.emplace_back(command::Act{Verb::dragTo, target, piece});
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

/// The fewest steps from one of the first \a startCount states to one of \a layer.
std::optional<std::size_t> distanceTo(std::vector<std::size_t> layer, std::size_t startCount,
                                      const std::vector<std::vector<std::size_t>> &before)
{
    std::vector<bool> seen(before.size());
    for (std::size_t distance = 0; !layer.empty(); ++distance) {
        for (const std::size_t state : std::exchange(layer, {})) {
            if (state < startCount)
                return distance;
            if (!seen[state])
                layer.insert(layer.end(), before[state].begin(), before[state].end());
            seen[state] = true;
        }
    }
    return std::nullopt;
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
    if (act && canHit && act->verb == Verb::dragTo && !canHit(before, act->item))
        return false;
    return !act || !canHit || before.has(act->target, Flag::Carried) || canHit(before, act->target);
}

std::vector<State> everyOpening(const Story &story)
{
    std::vector<State> states;
    const auto open = [&](StepOptions options) { return begin(story, State::initial(story), options); };
    for (Outcome &outcome : everyOutcome(open).value_or(std::vector<Outcome>()))
        states.push_back(std::move(outcome.state));
    return states;
}

PlainVerdict plainSearch(const Story &story, const Goal &goal, std::span<const State> starts,
                         std::size_t mostStates, const HitTest &canHit)
{
    std::unordered_map<State, std::size_t, decltype(&hashOf)> numbers(64, hashOf);
    std::vector<const State *> states;
    // By state, those that lead to it fairly.
    std::vector<std::vector<std::size_t>> before;
    const auto numberOf = [&](State state) {
        const auto [entry, isNew] = numbers.try_emplace(
            withoutHistory(story, withoutFacings(story, std::move(state))), states.size());
        if (isNew) {
            states.push_back(&entry->first);
            before.emplace_back();
        }
        return entry->second;
    };
    for (const State &start : starts) {
        if (!goal.isLoss(story, start))
            numberOf(start);
    }
    const std::size_t startCount = states.size();
    if (startCount == 0)
        return starts.empty() ? PlainVerdict()
                              : PlainVerdict{.winnable = false, .deadEnd = true, .isComplete = true};

    constexpr std::size_t drawsPerState = 10;
    std::size_t draws = 0;
    std::vector<std::size_t> hopes;
    std::vector<std::size_t> wins;
    PlainVerdict verdict{.isComplete = true, .metLuck = starts.size() > 1};
    for (std::size_t at = 0; at < states.size(); ++at) {
        const State &state = *states[at];
        const bool isWon = goal.isMet(story, state);
        bool isOpen = !isWon && (states.size() >= mostStates || draws >= drawsPerState * mostStates);
        for (const Command &command :
             isWon || isOpen ? std::vector<Command>() : everyCommand(World(story, state))) {
            auto outcomes =
                everyOutcome([&](StepOptions options) { return step(story, state, command, options); });
            isOpen |= !outcomes;
            draws += outcomes ? outcomes->size() - 1 : mostStates;
            verdict.metLuck |= !outcomes || outcomes->size() > 1;
            for (Outcome &outcome : outcomes ? std::span(*outcomes) : std::span<Outcome>()) {
                if (outcome.state == state || goal.isLoss(story, outcome.state))
                    continue;
                const bool isFairStep = isFair(World(story, state), command, outcome, canHit);
                verdict.metAFoul |= !isFairStep;
                if (const std::size_t next = numberOf(std::move(outcome.state)); isFairStep)
                    before[next].push_back(at);
            }
        }
        verdict.isComplete &= !isOpen;
        if (isWon || isOpen)
            hopes.push_back(at);
        if (isWon)
            wins.push_back(at);
    }
    const auto hasAStart = [&](const std::vector<bool> &marked) {
        return std::ranges::count(marked | std::views::take(startCount), true) > 0;
    };
    const std::vector<bool> hopeful = leadingTo(hopes, before);
    if (!hasAStart(hopeful))
        verdict.winnable = false;
    else if (hasAStart(leadingTo(wins, before)))
        verdict.winnable = true;
    if (const bool anyIsLost = std::ranges::count(hopeful, false) > 0; anyIsLost || verdict.isComplete)
        verdict.deadEnd = anyIsLost;
    verdict.states = states.size();
    verdict.shortest = distanceTo(wins, startCount, before);
    return verdict;
}

} // namespace latchkey::test

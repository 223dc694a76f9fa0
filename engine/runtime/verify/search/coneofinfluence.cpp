#include "verify/search/coneofinfluence.h"

#include "play/step.h"
#include "play/world.h"

#include <algorithm>

namespace latchkey::proving {

std::vector<Command> Transition::commands() const
{
    std::vector<Command> all;
    std::ranges::transform(detour, std::back_inserter(all), [](Point to) { return command::Walk{to}; });
    all.push_back(command);
    return all;
}

std::vector<bool> ConeOfInfluence::rulesIn(const Rules &rules, const RelaxedReachability &reachability)
{
    return rulesThatMatter(rules, [&](RuleId rule) { return reachability.isLive(rule); });
}

ConeOfInfluence ConeOfInfluence::ofFairPlay(const Rules &rules, const State &state)
{
    return {rules, rulesIn(rules, RelaxedReachability(rules, state, RelaxedReachability::Play::Fair))};
}

ConeOfInfluence::ConeOfInfluence(const Rules &rules, std::vector<bool> matters, std::uint32_t id)
    : m_rules(rules)
    , m_matters(std::move(matters))
    , m_id(id)
{
    std::vector<bool> included(rules.facts.size());
    std::vector<bool> climbed(rules.guards.size());
    const auto includeNew = [&](std::span<const FactId> facts, Place place) {
        for (const FactId fact : facts) {
            if (!included[fact.value])
                include(fact, place);
            included[fact.value] = true;
        }
    };
    includeNew(std::array{Fact::location, Fact::menus}, {});
    for (const RuleId ruleId : rules.rules.ids()) {
        if (!m_matters[ruleId.value])
            continue;
        const Rule &rule = rules.rules[ruleId];
        ++m_size;
        m_turnsMatter |= !rule.move && (rule.fact != Fact::won || rule.place != Place{});
        if (rule.fact == Fact::beyond)
            m_doubt = rules.beyondProof;
        includeNew(rule.reads.facts, rule.place);
        for (GuardId at = rule.guard; at != Guard::root && !climbed[at.value]; at = rules.guards[at].parent) {
            climbed[at.value] = true;
            includeNew(rules.tests[rules.guards[at].test].reads.facts, rules.guards[at].place);
        }
    }
    m_turnsMatter |= included[Fact::clock.value] || included[Fact::chance.value];
    m_backgroundOnlyMoves = !m_doubt && onlyMoves({});
}

void ConeOfInfluence::include(FactId id, Place place)
{
    const Fact &fact = m_rules.facts[id];
    if (fact.isVolatile() && !m_doubt)
        m_doubt = {id == Fact::chance ? Doubt::Cause::Chance : Doubt::Cause::Clock, place};
    if (fact.kind == Fact::Kind::Flag)
        m_flags.push_back({{fact.subject}, static_cast<Flag>(fact.detail)});
    else
        (fact.isPosition() ? m_positions : m_values).push_back(id);
}

std::size_t ConeOfInfluence::bytes() const
{
    return sizeof(ConeOfInfluence) + m_matters.size() / 4 + m_flags.capacity() * sizeof(Bit)
           + m_values.capacity() * sizeof(FactId);
}

bool ConeOfInfluence::writes(MoveId move, FactId fact) const
{
    return std::ranges::any_of(rulesOf(move), [&](const Rule &rule) { return rule.fact == fact; });
}

bool ConeOfInfluence::onlyMoves(MoveId move) const
{
    return std::ranges::all_of(rulesOf(move), [this](const Rule &rule) {
        return m_rules.facts[rule.fact].isPosition() || rule.fact == Fact::won;
    });
}

std::vector<FactId> ConeOfInfluence::readsOf(MoveId move, GuardId from) const
{
    Reads reads;
    for (const Rule &rule : rulesOf(move)) {
        reads.add(rule.reads);
        m_rules.climb(rule.guard, from,
                      [&](const Guard &guard) { reads.add(m_rules.tests[guard.test].reads); });
    }
    return std::move(reads.facts);
}

std::vector<FactId> ConeOfInfluence::readsOfFair(MoveId move, const RelaxedReachability &reachability) const
{
    Reads reads{readsOf(move)};
    for (const RuleId foul : m_rules.foulsOf(move)) {
        if (reachability.isLive(foul))
            m_rules.climb(m_rules.rules[foul].guard, Guard::root,
                          [&](const Guard &guard) { reads.add(m_rules.tests[guard.test].reads); });
    }
    return std::move(reads.facts);
}

std::vector<Transition> ConeOfInfluence::steps(const State &state,
                                               const std::function<bool(MoveId)> &wanted) const
{
    std::vector<Transition> steps;
    m_rules.forEachMoveIn(state, [&](MoveId move) {
        if (!rulesOf(move).empty() && (!wanted || wanted(move)) && passesGate(move, state))
            addMove(move, state, steps);
    });
    if (m_turnsMatter && (!wanted || wanted({})))
        addWaits(state, steps);
    return steps;
}

void ConeOfInfluence::addMove(MoveId id, const State &state, std::vector<Transition> &steps) const
{
    const Move &move = m_rules.moves[id];
    if (move.way) {
        std::vector<Point> walks =
            m_rules.patches.planOf(move.location)->walksAlong({m_rules.story, state}, *move.way);
        if (!walks.empty())
            addStep(state,
                    {.move = id,
                     .command = command::Walk{walks.back()},
                     .detour = {walks.begin(), walks.end() - 1}},
                    steps);
        return;
    }
    for (const Command &command : commandsOf(move, state)) {
        const auto *act = std::get_if<command::Act>(&command);
        if (auto detour = act ? m_rules.patches.walksBefore(state, *act) : std::vector<Point>())
            addStep(state, {.move = id, .command = command, .detour = std::move(*detour)}, steps);
    }
}

/// Plays the commands of \a step, and adds the result to \a steps unless the command is refused.
void ConeOfInfluence::addStep(const State &state, Transition step, std::vector<Transition> &steps) const
{
    const State *before = &state;
    for (const Point to : step.detour) {
        step.state = latchkey::step(m_rules.story, *before, command::Walk{to}).state;
        before = &step.state;
    }
    Outcome outcome = latchkey::step(m_rules.story, *before, step.command);
    if (outcome.refusal)
        return;
    step.isFair &= !m_rules.mayBeUnfair() || m_rules.fairness.foulsOf(*before, step.command, outcome).empty();
    step.state = std::move(outcome.state);
    steps.push_back(std::move(step));
}

bool ConeOfInfluence::passesGate(MoveId move, const State &state) const
{
    for (GuardId at = m_rules.moves[move].gate; at != Guard::root; at = m_rules.guards[at].parent) {
        if (!m_rules.guards[at].isForFairness && !m_rules.holds(m_rules.guards[at].test, state))
            return false;
    }
    return true;
}

std::vector<Command> ConeOfInfluence::commandsOf(const Move &move, const State &state) const
{
    const World world(m_rules.story, state);
    const auto thingsOf = [&](Subject subject) {
        std::vector<ThingId> things;
        if (!subject.made)
            things.push_back(subject.thing);
        for (std::size_t row = 0; subject.made && row < state.created.size(); ++row) {
            if (state.created[row].prototype == subject.made)
                things.push_back(ThingId::at(m_rules.story.things.size() + row));
        }
        return things;
    };
    std::vector<Command> commands;
    if (move.choice) {
        const std::vector<const Choice *> offered = world.choices();
        const auto choice = std::ranges::find(offered, move.choice);
        if (choice != offered.end() && std::ranges::count(thingsOf(move.target), state.menus.back().self) > 0)
            commands.emplace_back(command::Choose{static_cast<std::size_t>(choice - offered.begin())});
    } else if (!move.target) {
        commands.emplace_back(command::Act{
            .verb = move.verb, .point = m_rules.fairness.hits.hit(state, {}).point.value_or(Point{-1, -1})});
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

// Passing a turn represents every command whose only effect is that the sheet runs. The window also waits
// until the next thing is due. Any other wait has to be typed, so it is not fair, except in a real-time
// story, where it equals a series of ticks.
void ConeOfInfluence::addWaits(const State &state, std::vector<Transition> &steps) const
{
    const Story &story = m_rules.story;
    addStep(state, {.command = passingTurn(story)}, steps);
    if (std::ranges::count(m_values, Fact::clock) == 0)
        return;
    const std::optional<double> due = secondsUntilDue(story, state);
    if (due)
        addStep(state, {.command = command::Wait{*due}}, steps);
    if (due != 1 && story.usesTime)
        addStep(state, {.command = command::Wait{1}, .isFair = story.config.realTime}, steps);
}

bool ConeOfInfluence::isLasting(const State &before, const Transition &step) const
{
    const auto lasts = [&](const Rule &rule) {
        return m_rules.oneWay.contains(rule.fact)
               && m_rules.valueOf(rule.fact, before) != m_rules.valueOf(rule.fact, step.state);
    };
    return std::ranges::any_of(rulesOf(step.move), lasts) || std::ranges::any_of(rulesOf({}), lasts);
}

} // namespace latchkey::proving

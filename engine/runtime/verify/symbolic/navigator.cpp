#include "verify/symbolic/navigator.h"

#include "play/step.h"
#include "verify/search/breadthfirst.h"
#include "verify/space/idlewalks.h"
#include "verify/space/outcomes.h"
#include "verify/symbolic/transplant.h"

#include <algorithm>
#include <numeric>

namespace latchkey::proving {

namespace {

constexpr std::size_t workForShortest = 2'000'000;
constexpr std::size_t mostStatesNearby = 2000;
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
/// How often a path may be planned again because luck has taken another turn.
constexpr int mostReplans = 300;

/// A dead end that luck may turn the player away from is not worth a long search for the shortest way.
std::size_t workForShortestTo(Navigator::Target target, const Rules &rules)
{
    return target == Navigator::Target::DeadEnd && !rules.draws.empty() ? workForShortest / 8
                                                                        : workForShortest;
}

/// Gives \a step the outcome that the generator of \a before leads to.
void playAsDrawn(const Rules &rules, const State &before, Transition &step)
{
    const State walked = afterDetour(rules.story, before, step.detour);
    Outcome outcome = latchkey::step(rules.story, walked, step.play.command);
    step.play.draws.clear();
    step.isFair = rules.fairness.foulsOf(walked, step.play.command, outcome).empty();
    step.state = std::move(outcome.state);
}

} // namespace

Navigator::Navigator(StateSpace &space, Meter &meter, Target target)
    : m_space(space)
    , m_meter(meter)
    , m_forest(space.forest)
    , m_rules(space.cone.rules())
    , m_target(target)
    , m_goal(target == Target::DeadEnd ? m_forest.subtract(space.reached, space.winnable) : space.won)
    , m_corridor(target == Target::DeadEnd ? Forest::none : space.winnable)
    , m_workForShortest(target == Target::Progress || space.isTall() ? 0 : workForShortestTo(target, m_rules))
{}

bool Navigator::canArrive(const State &start)
{
    const Codes codes = m_space.codebook.codesOf(start);
    for (const Commands commands : {Commands::Fair, Commands::Any}) {
        if (m_target != Target::DeadEnd || m_forest.contains(m_corridor, codes))
            break;
        m_commands = commands;
        m_corridor = m_space.reachability.backward(m_space.reached, m_goal, commands);
    }
    return m_forest.contains(m_corridor, codes);
}

Navigator::Way Navigator::travel(const State &start, Fortune fortune)
{
    Way way{.isShortest = true};
    State state = start;
    normalizeInventory(m_rules, state);
    Codes codes = m_space.codebook.codesOf(state);
    int replans = canArrive(state) ? 0 : mostReplans;
    way.arrives = m_forest.contains(m_goal, codes);
    while (!way.arrives && replans < mostReplans) {
        std::optional<Plan> plan = shortestPlan(codes);
        way.isShortest &= plan && replans == 0;
        plan = plan ? plan : planProgress(state, codes);
        if (!plan)
            break;
        for (const Codes &planned : *plan) {
            std::optional<Transition> step = stepBetween(state, codes, planned);
            if (!step)
                return {};
            const bool isLeftToChance = fortune == Fortune::AsDrawn && !step->play.draws.empty();
            if (isLeftToChance)
                playAsDrawn(m_rules, state, *step);
            codes = isLeftToChance ? m_space.codebook.codesOf(step->state) : planned;
            if (isLeftToChance
                && (!m_forest.contains(m_corridor, codes)
                    || (m_commands == Commands::Fair && !step->isFair))) {
                replans = mostReplans;
                break;
            }
            std::ranges::copy(step->path(), std::back_inserter(way.path));
            state = std::move(step->state);
            normalizeInventory(m_rules, state);
            way.arrives =
                m_forest.contains(m_goal, codes) || (m_target == Target::Progress && codes == plan->back());
            if (codes != planned) {
                ++replans;
                break;
            }
        }
    }
    way.path = withoutIdleWalks(m_rules, start, asPlayed(start, std::move(way.path)));
    return way;
}

std::optional<Navigator::Plan> Navigator::shortestPlan(const Codes &from)
{
    if (m_workForShortest == 0)
        return std::nullopt;
    const std::size_t before = m_forest.work();
    std::optional<Plan> plan = search(
        from, m_space.cone, [this](Diagram layer) { return m_forest.intersect(layer, m_goal); },
        m_workForShortest);
    m_workForShortest -= plan ? std::min(m_workForShortest, m_forest.work() - before) : m_workForShortest;
    return plan;
}

std::optional<Navigator::Plan> Navigator::planProgress(const State &state, const Codes &from)
{
    const auto play =
        m_commands == Commands::Fair ? RelaxedReachability::Play::Fair : RelaxedReachability::Play::Any;
    const ConeOfInfluence cone(m_rules,
                               ConeOfInfluence::rulesIn(m_rules, RelaxedReachability(m_rules, state, play)));
    if (std::optional<Plan> plan =
            m_space.isTall() && m_rules.interchangeable.empty() ? planNearby(cone, state) : std::nullopt)
        return plan;
    const auto isProgress = [&](Level level, Code code) {
        return code != from[level]
               && std::ranges::any_of(m_space.layout.slots()[level].facts, [&](FactId fact) {
                      return cone.includes(fact) && m_rules.oneWay.contains(fact)
                             && m_rules.valueOf(fact, state)
                                    != m_rules.valueOf(fact, m_space.codebook.witnessOf(level, code));
                  });
    };
    const auto arrivals = [&](Diagram layer) {
        const Diagram goal = m_forest.intersect(layer, m_goal);
        return goal != Forest::none ? goal : m_forest.having(layer, isProgress);
    };
    return search(from, cone, arrivals, unlimited);
}

/// Plans by explicit search, which is quicker for a short way through many levels.
std::optional<Navigator::Plan> Navigator::planNearby(const ConeOfInfluence &cone, const State &state)
{
    const auto visit = [&](const State &before, const Transition &step) {
        if (!step.state.ended && !m_rules.goal.isMet(m_rules.story, step.state)
            && !isLasting(cone, before, step))
            return Visit::Follow;
        return m_forest.contains(m_corridor, m_space.codebook.codesOf(step.state)) ? Visit::Stop
                                                                                   : Visit::Skip;
    };
    const auto steps = breadthFirstSteps(cone, m_meter, state, mostStatesNearby, {.visit = visit});
    if (!steps)
        return std::nullopt;
    Plan plan;
    State next = state;
    for (const Path &step : *steps) {
        for (const Play &play : step)
            next = replay(m_rules.story, next, play).state;
        plan.push_back(m_space.codebook.codesOf(next));
    }
    return plan;
}

// Strolls cost nothing, so all that they lead to comes before the next command. Only hints count them, since
// each hint must bring the player nearer.
std::optional<Navigator::Plan> Navigator::search(const Codes &from, const ConeOfInfluence &cone,
                                                 const std::function<Diagram(Diagram)> &arrivals,
                                                 std::size_t mostWork)
{
    using MoveFilter = Reachability::MoveFilter;
    struct Layer
    {
        Diagram states = Forest::none;
        Diagram sources = Forest::none;
        const MoveFilter *filter = nullptr; ///< The moves that lead from the sources to the states.
    };

    const bool areStrollsFree = m_target != Target::Progress && !m_rules.patches.divided().empty();
    const MoveFilter command{m_commands, &cone,
                             areStrollsFree ? Reachability::Moves::Commands : Reachability::Moves::All,
                             m_forest.newOperation()};
    const MoveFilter stroll{m_commands, &cone, Reachability::Moves::Strolls, m_forest.newOperation()};
    const std::size_t workBefore = m_forest.work();
    std::vector<Layer> layers{{m_forest.only(from)}};
    Diagram seen = layers.back().states;
    Diagram equallyFar = seen;
    const auto advance = [&](Diagram sources, const MoveFilter &filter) {
        const Diagram next = m_forest.intersect(
            m_forest.subtract(m_space.reachability.successors(sources, filter), seen), m_corridor);
        if (next != Forest::none)
            layers.push_back({next, sources, &filter});
        return next != Forest::none;
    };
    Diagram last = Forest::none;
    while (last == Forest::none) {
        const bool strolls = areStrollsFree && advance(layers.back().states, stroll);
        if ((!strolls && !advance(std::exchange(equallyFar, Forest::none), command))
            || m_forest.work() - workBefore > mostWork
            || (mostWork != unlimited && !m_meter.allows(3 * m_space.bytes())))
            return std::nullopt;
        last = arrivals(layers.back().states);
        seen = last == Forest::none ? m_forest.unite(seen, layers.back().states) : seen;
        equallyFar = m_forest.unite(equallyFar, layers.back().states);
    }

    Plan plan;
    for (auto layer = layers.rbegin(); layer->filter && last != Forest::none;) {
        last = m_space.reachability.predecessors(
            layer->sources, m_forest.only(plan.emplace_back(m_forest.anyOf(last))), *layer->filter);
        const auto meetsLast = [&](const Layer &it) {
            return m_forest.intersect(it.states, last) != Forest::none;
        };
        layer = std::find_if(layer + 1, layers.rend() - 1, meetsLast);
        last = m_forest.intersect(layer->states, last);
    }
    std::ranges::reverse(plan);
    return last == Forest::none ? std::nullopt : std::optional(std::move(plan));
}

std::optional<Transition> Navigator::stepBetween(const State &state, const Codes &from, const Codes &to)
{
    std::vector<Level> levels(from.size());
    std::iota(levels.begin(), levels.end(), 0);
    std::ranges::partition(levels, [&](Level level) { return from[level] != to[level]; });
    std::optional<Transition> best;
    for (Transition &step : successors(m_space.cone, state)) {
        const auto agrees = [&](Level level) {
            return m_space.codebook.codeOf(level, step.state) == to[level];
        };
        if ((step.isFair || (!best && m_commands == Commands::Any)) && std::ranges::all_of(levels, agrees))
            best = std::move(step);
        if (best && best->isFair)
            break;
    }
    return best;
}

/// \a path was played with a normalized inventory. This replaces each interchangeable item that it names by
/// the one that has the same rank in the real inventory.
Path Navigator::asPlayed(State real, Path path) const
{
    if (m_rules.interchangeable.empty())
        return path;
    State normal = real;
    const auto likesOf = [this](const State &state, ThingId item) {
        std::vector<ThingId> likes;
        std::ranges::copy_if(state.inventory, std::back_inserter(likes), [&](ThingId other) {
            const auto kind = m_rules.interchangeable.find(other);
            return kind != m_rules.interchangeable.end() && kind->second == m_rules.interchangeable.at(item);
        });
        return likes;
    };
    const auto translate = [&](ThingId &item) {
        if (!m_rules.interchangeable.contains(item) || !normal.flags[item].has(Flag::Carried))
            return;
        const std::vector<ThingId> likes = likesOf(normal, item);
        item = likesOf(real, item).at(std::ranges::find(likes, item) - likes.begin());
    };
    for (Play &play : path) {
        normalizeInventory(m_rules, normal);
        State next = replay(m_rules.story, normal, play).state;
        if (auto *act = std::get_if<command::Act>(&play.command)) {
            translate(act->target);
            translate(act->item);
        }
        real = replay(m_rules.story, real, play).state;
        normal = std::move(next);
    }
    return path;
}

} // namespace latchkey::proving

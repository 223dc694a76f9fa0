#include "verify/symbolic/statespace.h"

#include <algorithm>

namespace latchkey::proving {

std::unique_ptr<StateSpace> StateSpace::make(const Rules &rules, const State &example)
{
    constexpr std::size_t mostSlots = 2000;
    ConeOfInfluence cone = ConeOfInfluence::whole(rules);
    if (cone.doubt() || !rules.writers[Fact::runaway].empty() || rules.story.locations.size() > mostSlots / 2)
        return nullptr;
    Layout layout(cone);
    if (layout.slots().size() > mostSlots)
        return nullptr;
    return std::make_unique<StateSpace>(std::move(cone), std::move(layout), example);
}

StateSpace::StateSpace(ConeOfInfluence cone, Layout layout, const State &example)
    : cone(std::move(cone))
    , layout(std::move(layout))
    , codebook(this->cone, this->layout, example)
    , relation(this->cone, this->layout, codebook, forest)
    , reachability(relation, forest)
{}

bool StateSpace::explore(std::span<const State> starts)
{
    Diagram first = Forest::none;
    for (const State &start : starts)
        first = forest.unite(first, forest.only(codebook.codesOf(start)));
    relation.addNewPositions();
    const Diagram all = forest.unite(reached, reachability.forward(first));
    const Diagram wins = forest.having(all, std::bind_front(&Codebook::isWon, &codebook));
    const Diagram hopeful = reachability.backward(all, forest.unite(winnable, wins), Commands::Fair);
    if (forest.isInterrupted())
        return false;
    reached = all;
    won = wins;
    winnable = hopeful;
    return true;
}

std::optional<bool> StateSpace::canWin(const State &state)
{
    if (reached == Forest::none || !codebook.fits(state))
        return std::nullopt;
    const Codes codes = codebook.codesOf(state);
    return forest.contains(reached, codes) ? std::optional(forest.contains(winnable, codes)) : std::nullopt;
}

bool StateSpace::isHopeless(std::span<const State> states)
{
    const Diagram hopeful = reachability.backward(reached, winnable, Commands::Any);
    const auto hasHope = [&](const State &state) {
        return forest.contains(hopeful, codebook.codesOf(state));
    };
    return std::ranges::none_of(states, hasHope) && !forest.isInterrupted();
}

std::optional<bool> StateSpace::mayEverHold(TestId test, const State &state)
{
    const Rules &rules = cone.rules();
    const std::vector<FactId> &read = rules.tests[test].reads.facts;
    const bool readsPosition = std::ranges::count(read, Fact::location) > 0;
    const std::vector<Level> levels = levelsOf(layout, read);
    const auto isInASlot = [&](FactId fact) {
        return layout.levelOf(fact) || std::ranges::count(layout.constants(), fact) > 0;
    };
    if (readsPosition ? read.size() > 1 : (levels.size() != 1 || !std::ranges::all_of(read, isInASlot)))
        return std::nullopt;
    const auto holds = [&](Level level, Code code) {
        return (readsPosition ? layout.slots()[level].location && code != 0 : level == levels.front())
               && rules.holds(test, codebook.witnessOf(level, code));
    };
    const Diagram holding = forest.having(reachability.forward(forest.only(codebook.codesOf(state))), holds);
    return forest.isInterrupted() ? std::nullopt : std::optional(holding != Forest::none);
}

} // namespace latchkey::proving

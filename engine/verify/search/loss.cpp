#include "verify/search/loss.h"

#include "verify/search/outlook.h"
#include "verify/search/search.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

/// A test that stands in the way of a rule.
struct Lack
{
    const Rule *rule = nullptr;
    const Guard *guard = nullptr;
};

/// From the win backwards: what it lacks, what the rule that would supply that lacks, and so on.
std::vector<Lack> chainOfLacks(const Rules &rules, const State &before, const State &lost)
{
    const Outlook then(rules, before);
    const Outlook now(rules, lost);
    std::vector<Lack> chain;
    std::set<TestId> seen;
    for (std::vector<RuleId> suppliers = rules.writers[Fact::won]; !suppliers.empty();) {
        std::ranges::stable_partition(suppliers, [&](RuleId rule) { return then.isLive(rule); });
        Lack lack;
        for (const RuleId id : suppliers) {
            rules.climb(rules.rules[id].guard, Guard::root, [&](const Guard &guard) {
                if (!now.mayHold(guard.test) && !seen.contains(guard.test))
                    lack = {&rules.rules[id], &guard};
            });
            if (lack.rule)
                break;
        }
        if (!lack.rule)
            break;
        const TestId test = lack.guard->test;
        chain.push_back(lack);
        seen.insert(test);
        suppliers.clear();
        if (rules.holds(test, before))
            break;
        for (const FactId fact : rules.tests[test].reads.facts) {
            std::ranges::copy_if(rules.writers[fact], std::back_inserter(suppliers), [&](RuleId rule) {
                return std::ranges::count(rules.rules[rule].enables, test) > 0;
            });
        }
    }
    return chain;
}

Obstacle describe(const Rules &rules, const Lack &lack, const State &before)
{
    const Test &test = rules.tests[lack.guard->test];
    Obstacle obstacle{.kind = Obstacle::Kind::Condition,
                      .value = test.wanted,
                      .wasHeld = rules.holds(lack.guard->test, before),
                      .neededBy = lack.rule->move ? rules.moves[lack.rule->move].target.thing : ThingId{},
                      .place = lack.guard->place};
    if (test.kind == Test::Kind::At && !test.locations.empty()) {
        obstacle.kind = Obstacle::Kind::Location;
        obstacle.location = test.locations.front();
    } else if (test.kind == Test::Kind::Is
               && rules.facts[test.reads.facts.front()].kind == Fact::Kind::Flag) {
        const Fact &fact = rules.facts[test.reads.facts.front()];
        obstacle.thing = {fact.subject};
        obstacle.flag = static_cast<Flag>(fact.detail);
        obstacle.kind =
            obstacle.flag == Flag::Carried && test.wanted ? Obstacle::Kind::Item : Obstacle::Kind::Flag;
    }
    if (obstacle.neededBy == obstacle.thing)
        obstacle.neededBy = {};
    return obstacle;
}

} // namespace

// The fatal command is mostly among the last, so the strides grow from the end before they halve.
Turning findTurning(const Rules &rules, Meter &meter, std::span<const State> states)
{
    Turning turning{states.size() - 1};
    std::size_t low = 0;
    for (std::size_t stride = 1; low < turning.firstLost; stride *= 2) {
        const std::size_t tried = turning.firstLost - std::min(stride, (turning.firstLost - low + 1) / 2);
        const std::optional<bool> winnable =
            Search(rules, meter, Search::Aim::Win).run(states[tried]).winnable;
        if (winnable == false)
            turning.firstLost = tried;
        else
            low = tried + 1;
        if (winnable == true)
            turning.lastWinnable = tried;
    }
    return turning;
}

std::optional<Obstacle> findObstacle(const Rules &rules, const State &before, const State &lost)
{
    if (rules.writers[Fact::won].empty())
        return Obstacle{};
    if (lost.ended || Outlook(rules, lost).mayWin())
        return std::nullopt;
    // An author thinks in items, so the last of those is named rather than the door that hides it.
    std::optional<Obstacle> best;
    for (const Lack &lack : chainOfLacks(rules, before, lost)) {
        const Obstacle obstacle = describe(rules, lack, before);
        const bool isSpoiled =
            obstacle.wasHeld && obstacle.kind != Obstacle::Kind::Location && obstacle.neededBy;
        if (!best || best->kind != Obstacle::Kind::Item || obstacle.kind == Obstacle::Kind::Item || isSpoiled)
            best = obstacle;
    }
    return best;
}

} // namespace latchkey::proving

#include "verify/rules/indexing.h"

#include <algorithm>

// An action that takes "the first coin" makes the order of the inventory matter, and twelve coins have half a
// billion orders. If nothing tells the coins apart once they are taken, all orders have the same future.

namespace latchkey::proving {

namespace {

/// Whether the items start alike, answer alike, and are only ever named all together.
bool areInterchangeable(const Rules &rules, const Remarks &remarks, const std::vector<Subject> &items,
                        const std::set<FactId> &written)
{
    const Story &story = rules.story;
    const auto isOne = [&](Subject subject) { return std::ranges::binary_search(items, subject); };
    const auto isLikeTheFirst = [&](Subject item) {
        if (item.made)
            return false;
        const Thing &first = story.things[items.front().thing];
        const Thing &thing = story.things[item.thing];
        return thing.prototype == first.prototype && thing.events == first.events
               && thing.flags.bits() == first.flags.bits();
    };
    const auto splitsThem = [&](const std::vector<Subject> &mention) {
        const auto count = std::ranges::count_if(mention, isOne);
        return count != 0 && count != std::ssize(items);
    };
    const auto differs = [&](FactId id) {
        const Fact &fact = rules.facts[id];
        if (fact.kind != Fact::Kind::Property || !isOne({ThingId{fact.subject}}))
            return false;
        const auto initial = [&](Subject item) {
            return story.initialValue(story.things[item.thing], {fact.detail});
        };
        return written.contains(id) || std::ranges::any_of(items, [&](Subject item) {
                   return initial(item) != initial(items.front());
               });
    };
    const auto overlaps = [&](const auto &pick) {
        return pick.first != items && std::ranges::any_of(pick.first, isOne);
    };
    return std::ranges::all_of(items, isLikeTheFirst) && std::ranges::none_of(remarks.mentions, splitsThem)
           && std::ranges::none_of(rules.facts.ids(), differs)
           && std::ranges::none_of(remarks.firstPicks, overlaps);
}

/// Each rule that gives or takes an ordered item also writes the order.
void addOrderRules(Rules &rules)
{
    std::set<FactId> carried;
    FactId order;
    for (const FactId id : rules.facts.ids()) {
        const Fact &fact = rules.facts[id];
        if ((fact.isCarried() && rules.ordered.contains({ThingId{fact.subject}}))
            || (fact.kind == Fact::Kind::Made && rules.ordered.contains({.made = {fact.subject}})))
            carried.insert(id);
        order = fact.kind == Fact::Kind::Order ? id : order;
    }
    for (const RuleId id : rules.rules.ids()) {
        if (!carried.contains(rules.rules[id].fact))
            continue;
        Rule rule = rules.rules[id];
        rule.reads.add({{order, std::exchange(rule.fact, order)}});
        rule.value.reset();
        rules.rules.add(std::move(rule));
    }
}

} // namespace

void findSymmetries(Rules &rules, const Remarks &remarks)
{
    const std::set<FactId> written = writtenFacts(rules);
    std::map<std::vector<Subject>, bool> verdicts;
    for (const auto &[items, test] : remarks.firstPicks) {
        const auto [verdict, isNew] = verdicts.try_emplace(items);
        if (isNew)
            verdict->second = areInterchangeable(rules, remarks, items, written);
        rules.tests[test].picksFirst = verdict->second;
        for (const Subject item : items) {
            if (verdict->second)
                rules.interchangeable[item.thing] = items.front().thing;
            else
                rules.ordered.insert(item);
        }
    }

    // A replacement takes the old item's slot in the inventory. So if the new item's order matters, the old
    // item's does too.
    for (bool grew = true; grew;) {
        grew = false;
        for (const auto &[oldItem, newItem] : remarks.replacements)
            grew |= rules.ordered.contains(newItem) && rules.ordered.insert(oldItem).second;
    }
    addOrderRules(rules);
}

} // namespace latchkey::proving

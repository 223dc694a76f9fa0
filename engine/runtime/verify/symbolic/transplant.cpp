#include "verify/symbolic/transplant.h"

#include "play/world.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

using Belongs = std::function<bool(ThingId)>;

/// Replaces those entries of a set or a map that \a wanted accepts.
template <typename Container, typename Wanted>
void copyEntries(const Container &from, Container &to, const Wanted &wanted)
{
    std::erase_if(to, wanted);
    std::ranges::copy_if(from, std::inserter(to, to.end()), wanted);
}

template <typename Id>
void copyMembership(const std::set<Id> &from, std::set<Id> &to, Id id)
{
    if (from.contains(id))
        to.insert(id);
    else
        to.erase(id);
}

void copyProperty(const State &from, State &to, ThingId thing, PropertyId property)
{
    if (const auto changed = from.properties.find({thing, property}); changed != from.properties.end())
        to.properties[changed->first] = changed->second;
    else
        to.properties.erase({thing, property});
}

void copyHoldings(const Rules &rules, const State &from, State &to, const Belongs &belongs)
{
    copyEntries(from.inventory, to.inventory, belongs);
    copyEntries(from.stowed, to.stowed, [&](const State::Stowed &it) { return belongs(it.item); });
    normalizeInventory(rules, to);
}

/// Whether the hero has \a item, and who else does.
std::pair<bool, ThingId> holdingOf(const State &state, ThingId item)
{
    const auto stowed = std::ranges::find(state.stowed, item, &State::Stowed::item);
    return {std::ranges::count(state.inventory, item) > 0,
            stowed != state.stowed.end() ? stowed->holder : ThingId{}};
}

void copyInstances(const Rules &rules, const State &from, State &to)
{
    const auto isCreated = [&](ThingId thing) { return !rules.story.things.contains(thing); };
    to.created = from.created;
    to.flags.resize(from.flags.size());
    for (ThingId thing = ThingId::at(rules.story.things.size()); from.flags.contains(thing); ++thing.value)
        to.flags[thing] = from.flags[thing];
    copyEntries(from.properties, to.properties,
                [&](const auto &entry) { return isCreated(entry.first.first); });
    copyEntries(from.followers, to.followers, isCreated);
    // Instances that have a place in the order come with all the items that do.
    const bool areOrdered = rules.ordersInstances();
    copyHoldings(rules, from, to, [&](ThingId item) {
        return isCreated(item) || (areOrdered && rules.ordered.contains({item}));
    });
}

} // namespace

void transplant(const Rules &rules, FactId id, const State &from, State &to)
{
    using enum Fact::Kind;
    const Fact &fact = rules.facts[id];
    const ThingId thing{fact.subject};
    switch (fact.kind) {
    case Flag:
    case Holder: {
        const bool mayBeHeld = from.flags[thing].has(Flag::Taken) || to.flags[thing].has(Flag::Taken);
        to.flags[thing] = from.flags[thing];
        // An item that is already in the right hands keeps its place, which the order may have given it.
        if (mayBeHeld && holdingOf(from, thing) != holdingOf(to, thing))
            copyHoldings(rules, from, to, [thing](ThingId item) { return item == thing; });
        break;
    }
    case Order:
        if (!rules.ordersInstances())
            copyHoldings(rules, from, to, [&](ThingId item) { return rules.ordered.contains({item}); });
        break;
    case Made:
    case MadeProperty:
        copyInstances(rules, from, to);
        break;
    case Property:
        copyProperty(from, to, thing, {fact.detail});
        break;
    case Variable:
        to.variables[{fact.subject}] = from.variables[{fact.subject}];
        break;
    case Carrier:
        to.setAttachment(rules.story, thing, World(rules.story, from).attachment(thing));
        break;
    case Group:
        copyMembership(from.inactiveGroups, to.inactiveGroups, {fact.subject});
        break;
    case Chosen:
        copyMembership(from.chosen, to.chosen, {fact.subject});
        break;
    case Follows:
        copyMembership(from.followers, to.followers, thing);
        break;
    case Clock:
        to.time = from.time;
        to.pending = from.pending;
        to.timers = from.timers;
        break;
    case Layers:
        copyEntries(from.layers, to.layers,
                    [&](const auto &entry) { return entry.first.first.value == fact.subject; });
        break;
    case Stacking:
        to.restacks = from.restacks;
        break;
    case Backgrounds:
        to.scenery = from.scenery;
        break;
    default:
        break;
    }
}

void transplantPosition(const Story &story, const State &from, State &to)
{
    to.location = from.location;
    to.ended = from.ended;
    to.ending = from.ending;
    to.menus = from.menus;
    to.reachedLastTurn = from.reachedLastTurn;
    to.destination = from.destination;
    to.hero = from.hero;
    to.walkers = from.walkers;
    for (const ThingId walker : story.walkers) {
        if (story.things[walker].walker->isAdrift) {
            copyProperty(from, to, walker, Property::x);
            copyProperty(from, to, walker, Property::y);
        }
    }
}

void normalizeInventory(const Rules &rules, State &state)
{
    // Insertion sort keeps the order of the others, and the list is nearly sorted.
    const auto rank = [&](ThingId item) { return rules.isOrdered(state, item) ? ThingId{} : item; };
    std::vector<ThingId> &items = state.inventory;
    for (auto next = items.begin(); next != items.end(); ++next) {
        if (next != items.begin() && rank(*next) < rank(*(next - 1)))
            std::rotate(std::ranges::upper_bound(items.begin(), next, rank(*next), {}, rank), next, next + 1);
    }
}

} // namespace latchkey::proving

#include "verify/rules/rules.h"

#include "play/world.h"

#include <algorithm>

namespace latchkey::proving {

void Reads::add(const Reads &other)
{
    facts.insert(facts.end(), other.facts.begin(), other.facts.end());
    expressions.insert(expressions.end(), other.expressions.begin(), other.expressions.end());
    needsBindings |= other.needsBindings;
}

bool Reads::contains(FactId fact) const
{
    return std::ranges::find(facts, fact) != facts.end();
}

bool Rule::mayEnable(TestId test) const
{
    return std::ranges::find(enables, test) != enables.end();
}

void Rules::addGuardReads(Reads &reads, GuardId from, GuardId to) const
{
    climb(from, to, [&](const Guard &guard) { reads.add(tests[guard.test].reads); });
}

bool Rules::isOrdered(const State &state, ThingId item) const
{
    return ordered.contains(
        story.things.contains(item) ? Subject{item} : Subject{.made = World(story, state).prototype(item)});
}

bool Rules::ordersInstances() const
{
    return std::ranges::any_of(ordered, [](Subject item) { return !item.thing; });
}

std::span<const PatchId> Rules::originsOf(MoveId move) const
{
    if (!move || !moves[move].location)
        return {};
    return moves[move].patch ? std::span(&moves[move].patch, 1) : patches.of(moves[move].location);
}

std::span<const PatchId> Rules::sheetPatchesOf(const Rule &rule) const
{
    const Test *outermost = nullptr;
    climb(rule.guard, Guard::root, [&](const Guard &guard) { outermost = &tests[guard.test]; });
    return outermost && outermost->kind == Test::Kind::At ? outermost->patches : std::span<const PatchId>();
}

Place Rules::placeOfRead(FactId fact) const
{
    for (const Test &test : tests) {
        if (!test.guards.empty() && test.reads.contains(fact))
            return guards[test.guards.front()].place;
    }
    const auto reader =
        std::ranges::find_if(rules, [fact](const Rule &rule) { return rule.reads.contains(fact); });
    return reader == rules.end() ? Place{} : reader->place;
}

void Rules::forEachMoveIn(const State &state, const std::function<void(MoveId)> &visit) const
{
    if (!state.menus.empty()) {
        std::ranges::for_each(movesIn[state.menus.back().menu], std::cref(visit));
        return;
    }
    std::ranges::for_each(movesAt[state.location], std::cref(visit));
    for (const ThingId item : state.inventory) {
        if (movesOnCarried.contains(item))
            std::ranges::for_each(movesOnCarried[item], std::cref(visit));
    }
    std::ranges::for_each(movesAnywhere, std::cref(visit));
}

Value Rules::valueOf(FactId id, const State &state) const
{
    const Fact &fact = facts[id];
    switch (fact.kind) {
    case Fact::Kind::Flag:
        return Value::truth(state.flags[{fact.subject}].has(fact.flag()));
    case Fact::Kind::Property:
        return World(story, state).property({fact.subject}, {fact.detail});
    case Fact::Kind::Variable:
        return state.variables[{fact.subject}];
    case Fact::Kind::Group:
        return Value::truth(!state.inactiveGroups.contains({fact.subject}));
    case Fact::Kind::Hero:
        return factValueOf(World(story, state).hero());
    case Fact::Kind::Leader:
        return factValueOf(World(story, state).whereabouts({fact.subject}).leader);
    case Fact::Kind::Carrier:
        return factValueOf(World(story, state).attachment({fact.subject}));
    case Fact::Kind::Holder:
        return factValueOf(World(story, state).holderOf({fact.subject}));
    case Fact::Kind::Home:
        return static_cast<double>(World(story, state).home({fact.subject}).value);
    case Fact::Kind::Destination:
        return state.destination ? state.destination.value + 1.0 : 0.0;
    case Fact::Kind::Follows:
        return Value::truth(state.followers.contains({fact.subject}));
    case Fact::Kind::Time:
        return state.time;
    default:
        return Value::truth(state.chosen.contains({fact.subject}));
    }
}

const ValueClasses *Rules::classesOf(FactId id, const State &state) const
{
    if (const auto classes = valueClasses.find(id); classes != valueClasses.end())
        return &classes->second;
    const auto entry = keypads.find(id);
    if (entry == keypads.end())
        return nullptr;
    const Keypad &keypad = entry->second;
    if (std::ranges::any_of(keypad.locks, [&](TestId lock) { return holds(lock, state); }))
        return nullptr;
    const Value secret = valueOf(keypad.secret, state);
    auto classes = keypad.classes.find(secret.toText());
    if (classes == keypad.classes.end()) {
        Usage usage = keypad.usage;
        usage.comparedWith.push_back(secret);
        classes = keypad.classes.emplace(secret.toText(), usage).first;
    }
    return &classes->second;
}

bool Rules::holds(TestId id, const State &state) const
{
    const Test &test = tests[id];
    switch (test.kind) {
    case Test::Kind::Opaque:
        return true;
    case Test::Kind::Never:
        return false;
    case Test::Kind::Is: {
        const Fact &fact = facts[test.reads.facts.front()];
        if (fact.kind == Fact::Kind::Flag)
            return state.flags[{fact.subject}].has(fact.flag()) == test.wanted;
        return valueOf(test.reads.facts.front(), state).isTrue() == test.wanted;
    }
    case Test::Kind::Equals:
        return valueOf(test.reads.facts.front(), state) == test.value;
    case Test::Kind::Holds:
        return World(story, state).evaluate(*test.expression, test.self).isTrue() == test.wanted;
    case Test::Kind::CarriesAny:
        return std::ranges::any_of(state.inventory, [&](ThingId item) {
            const Fact carried =
                story.things.contains(item)
                    ? Fact{Fact::Kind::Flag, item.value, static_cast<std::uint32_t>(Flag::Carried)}
                    : Fact{Fact::Kind::Made, World(story, state).prototype(item).value};
            return std::ranges::any_of(test.reads.facts, [&](FactId read) { return facts[read] == carried; });
        });
    case Test::Kind::At:
        return std::ranges::binary_search(test.patches, patches.ofPlayer(state));
    case Test::Kind::Arrives: {
        State there = state;
        patches.teleport(there, test.patches.front());
        return patches.standFor(there, test.self).has_value();
    }
    case Test::Kind::Shown: {
        const World world(story, state);
        const LocationId location = patches[test.patches.front()].location;
        return world.layerLook(location, *world.layerOf(test.self, location)).visible;
    }
    case Test::Kind::InMenu:
        return std::ranges::count(state.menus, test.menu, &State::OpenMenu::menu) > 0;
    case Test::Kind::Hits:
        return fairness.canHit(state, test.self) == test.wanted;
    case Test::Kind::Exists:
        break;
    }
    const Fact &fact = facts[test.reads.facts.front()];
    if (fact.kind == Fact::Kind::Pending)
        return std::ranges::count(state.pending, MarkId{fact.subject}, &State::Pending::mark) > 0;
    return std::ranges::count(state.created, PrototypeId{fact.subject}, &State::Created::prototype) > 0;
}

} // namespace latchkey::proving

#include "verify/rules/rules.h"

#include "play/world.h"

#include <algorithm>

namespace latchkey::proving {

void Reads::add(const Reads &other)
{
    const auto unite = [](auto &ours, const auto &theirs) {
        ours.insert(ours.end(), theirs.begin(), theirs.end());
    };
    unite(facts, other.facts);
    unite(expressions, other.expressions);
    needsBindings |= other.needsBindings;
}

std::span<const PatchId> Rules::originsOf(MoveId move) const
{
    if (!move || !moves[move].location)
        return {};
    return moves[move].patch ? std::span(&moves[move].patch, 1) : patches.of(moves[move].location);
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
        return Value::truth(state.flags[{fact.subject}].has(static_cast<Flag>(fact.detail)));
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
    case Fact::Kind::Holder:
        return factValueOf(World(story, state).holderOf({fact.subject}));
    case Fact::Kind::Home:
        return static_cast<double>(World(story, state).home({fact.subject}).value);
    default:
        return Value::truth(state.chosen.contains({fact.subject}));
    }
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
            return state.flags[{fact.subject}].has(static_cast<Flag>(fact.detail)) == test.wanted;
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

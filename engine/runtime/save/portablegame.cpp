#include "save/portablegame.h"

#include "save/indices.h"
#include "save/thingkeys.h"

namespace latchkey::save {

namespace {

std::string thingKey(const World &world, const ThingKeys &keys, ThingId thing)
{
    return world.story().things.contains(thing) ? keys.of(thing) : world.id(thing);
}

/// Without its key. Nothing if the thing is as the story defines it.
std::optional<PortableGame::Thing> changesOf(const World &world, ThingId thing)
{
    const Story &story = world.story();
    const State &state = world.state();
    const Thing &definition = world.definition(thing);
    const auto first = state.properties.lower_bound({thing, PropertyId{0}});
    const auto last = state.properties.upper_bound({thing, PropertyId{}});
    if (story.things.contains(thing) && state.flags[thing] == definition.flags && first == last)
        return std::nullopt;

    PortableGame::Thing changes;
    if (!story.things.contains(thing)) {
        changes.prototype = definition.id;
        changes.location = story.locations[state.created[thing.value - story.things.size()].location].id;
    }
    for (const auto &[flag, field] : savedFlags) {
        if (world.has(thing, flag) != definition.flags.has(flag))
            changes.*field = world.has(thing, flag);
    }
    std::map<std::string, Value> states;
    for (auto changed = first; changed != last; ++changed)
        states[story.properties[changed->first.second].id] = changed->second;
    if (!states.empty())
        changes.states = std::move(states);
    return changes;
}

PortableGame::Rows rowsOf(const World &world, const ThingKeys &keys, Things things)
{
    const Story &story = world.story();
    const State &state = world.state();
    PortableGame::Rows rows;
    for (const ThingId thing : state.flags.ids()) {
        if (!story.things.contains(thing) && !world.prototype(thing))
            continue;
        if (const std::optional<PortableGame::Thing> changes = changesOf(world, thing);
            changes || things == Things::All)
            rows.things.emplace_back(changes.value_or(PortableGame::Thing())).key =
                thingKey(world, keys, thing);
    }
    for (const VariableId id : story.variables.ids()) {
        const Variable &variable = story.variables[id];
        const bool isIdleLocal =
            variable.scope == Variable::Scope::Local && state.variables[id] == variable.initial;
        if (!variable.constant && !isIdleLocal)
            rows.variables[variable.key] = state.variables[id];
    }
    for (const GroupId id : story.groups.ids()) {
        if (const bool active = !state.inactiveGroups.contains(id); active != story.groups[id].active)
            rows.groups[story.groups[id].id] = active;
    }
    for (const auto &[layer, look] : state.layers) {
        const Location &location = story.locations[layer.first];
        rows.layers.push_back({location.id, location.layers[layer.second].id, look.visible, look.opacity});
    }
    return rows;
}

} // namespace

PortableGame detach(const World &world, Things things)
{
    const ThingKeys keys(world.story());
    PortableGame game{rowsOf(world, keys, things), world.state()};
    const State blank;
    rowFieldsOf(game.rest) = rowFieldsOf(blank);
    replaceIndices(game.rest, [&]<typename Row>(Index<Row> index) {
        if (!index)
            return index;
        if constexpr (std::is_same_v<Row, Thing>)
            return game.add<Row>(thingKey(world, keys, index));
        else
            return game.add<Row>(keyOf(tableOf<Row>(world.story())[index]));
    });
    return game;
}

} // namespace latchkey::save

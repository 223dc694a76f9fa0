#include "play/state.h"

#include "play/world.h"

namespace latchkey {

State State::initial(const Story &story, std::uint64_t seed)
{
    State state{.location = story.config.start, .random = seed};
    for (const Thing &thing : story.things)
        state.flags.add(thing.flags);
    for (const Variable &variable : story.variables)
        state.variables.add(variable.initial);
    for (const GroupId group : story.groups.ids()) {
        if (!story.groups[group].active)
            state.inactiveGroups.insert(group);
    }
    return state;
}

void State::setProperty(const Story &story, ThingId thing, PropertyId property, const Value &value)
{
    const Value &initial = story.initialValue(World(story, *this).definition(thing), property);
    Value converted = value.convertedTo(initial.type());
    // An empty name or text is kept, because it replaces the written one.
    if (converted == initial && property != Property::name && property != Property::text)
        properties.erase({thing, property});
    else
        properties[{thing, property}] = std::move(converted);
}

void State::setWhereabouts(const Story &story, ThingId walker, const Whereabouts &whereabouts)
{
    walkers.erase(walker);
    if (World(story, *this).whereabouts(walker) != whereabouts)
        walkers[walker] = whereabouts;
}

void State::setPosition(const Story &story, ThingId thing, Point position)
{
    setProperty(story, thing, Property::x, position.x);
    setProperty(story, thing, Property::y, position.y);
}

} // namespace latchkey

#include "play/state.h"

#include "play/world.h"

#include <cmath>

namespace latchkey {

namespace {

void store(const Story &story, State &state, ThingId thing, PropertyId property, const Value &value)
{
    const Value &initial = story.initialValue(World(story, state).definition(thing), property);
    Value converted = value.convertedTo(initial.type());
    // An empty name or text is kept, because it replaces the written one.
    if (converted == initial && property != Property::name && property != Property::text)
        state.properties.erase({thing, property});
    else
        state.properties[{thing, property}] = std::move(converted);
}

/// The `x`, `y` or `angle` of \a carrier is about to grow by \a change.
void carryRiders(const Story &story, State &state, ThingId carrier, PropertyId property, double change)
{
    if (change == 0 || !std::isfinite(change))
        return;
    const World world(story, state);
    const bool turns = property == Property::angle;
    for (const ThingId rider : world.ridersOf(carrier, turns)) {
        store(story, state, rider, property, world.number(rider, property) + change);
        if (!turns)
            continue;
        const Point pivot = world.position(carrier);
        const Point to = Transform::turn(pivot, change).map(world.position(rider) - pivot);
        store(story, state, rider, Property::x, to.x);
        store(story, state, rider, Property::y, to.y);
    }
}

} // namespace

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
    const bool moves = property <= Property::y || property == Property::angle;
    if (moves && (!attachments.empty() || !story.riders.empty()))
        carryRiders(story, *this, thing, property,
                    value.toNumber() - World(story, *this).number(thing, property));
    store(story, *this, thing, property, value);
}

void State::setAttachment(const Story &story, ThingId thing, Attachment attachment)
{
    attachments.erase(thing);
    attachment.turns &= static_cast<bool>(attachment.carrier);
    if (World(story, *this).attachment(thing) != attachment)
        attachments[thing] = attachment;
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

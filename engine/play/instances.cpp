#include "play/interpreter.h"

#include <algorithm>

namespace latchkey {

void Interpreter::perform(const action::Create &action)
{
    std::vector<ThingId> made;
    if (action.source)
        forEach(action.source, [&](ThingId) { made.push_back(make(action)); });
    else
        made.push_back(make(action));
    if (!made.empty() && action.source.prototype != action.prototype)
        m_scope.bindings.picks[action.prototype] = std::move(made);
}

ThingId Interpreter::make(const action::Create &action)
{
    std::vector<std::pair<PropertyId, double>> placing;
    for (const auto &[property, given] :
         {std::pair{Property::x, &action.x}, {Property::y, &action.y}, {Property::angle, &action.angle}}) {
        if (*given)
            placing.emplace_back(property, m_evaluator.number(**given));
    }
    if (action.layer)
        placing.emplace_back(Property::layer,
                             world().findLayer(m_evaluator.evaluate(*action.layer)).value_or(0));

    std::vector<State::Created> &created = m_state.created;
    while (m_firstFreeRow < created.size() && created[m_firstFreeRow].prototype)
        ++m_firstFreeRow;
    if (m_firstFreeRow == limits::createdInstances)
        throw Refusal{Refusal::Cause::TooManyInstances};
    if (m_firstFreeRow == created.size()) {
        created.emplace_back();
        m_state.flags.add({});
    }
    const ThingId thing = ThingId::at(m_story.things.size() + m_firstFreeRow);
    const Thing &model = m_story.prototypes[action.prototype].model;
    created[m_firstFreeRow] = {action.prototype, m_state.location};
    m_state.flags[thing] = model.flags;

    for (const auto &[property, value] : placing)
        setProperty(thing, property, value);
    if (model.follows)
        m_state.followers.insert(thing);
    if (m_story.config.realTime) {
        restack(thing, true);
        m_scope.arriving.insert(thing);
    }
    if (action.carried)
        pickUp(thing);
    announce(Verb::create, thing);
    return thing;
}

void Interpreter::perform(const action::Destroy &action)
{
    forEach(action.thing, [this](ThingId thing) {
        const bool gone = world().has(thing, Flag::Removed) && !world().has(thing, Flag::Carried);
        if (gone || !m_dying.insert(thing).second)
            return;
        announce(Verb::destroy, thing);
        drop(thing);
        m_state.flags[thing].set(Flag::Removed);
        if (m_story.config.realTime)
            m_scope.leaving.insert(thing);
    });
}

/// Gives the depth of events inside one that begins now. The outermost finds the lists of instances settled.
int Interpreter::beginEvent()
{
    if (m_eventDepth == 0) {
        m_scope.arriving.clear();
        m_scope.leaving.clear();
    }
    return m_eventDepth + 1;
}

/// Runs the thing's own script for \a verb, then the triggers.
void Interpreter::announce(VerbId verb, ThingId thing)
{
    if (const BodyId script = world().eventFor(thing, verb))
        runAs(script, {.self = thing});
    fire({.verb = verb, .target = thing});
}

/// For an instance that a classic action is about to take away for good. Unlike a destroyed one, it keeps
/// its row, since its flags can still be read and set.
void Interpreter::announceLoss(ThingId thing)
{
    if (!world().prototype(thing) || !m_dying.insert(thing).second)
        return;
    announce(Verb::destroy, thing);
    m_dying.erase(thing);
}

/// What the player has taken from \a location, and what follows the player, stays as it is.
void Interpreter::remake(LocationId location)
{
    for (std::size_t row = m_story.things.size(); row < m_state.flags.size(); ++row) {
        const ThingId thing = ThingId::at(row);
        if (world().home(thing) == location && !world().has(thing, Flag::Carried)) {
            m_state.flags[thing].set(Flag::Removed);
            m_dying.insert(thing);
        }
    }
    std::vector<ThingId> things = m_story.locations[location].things;
    std::erase_if(things, [this](ThingId thing) {
        return world().has(thing, Flag::Carried) || m_state.followers.contains(thing);
    });
    spend(things.size() + m_state.created.size());
    for (const ThingId thing : things) {
        forget(thing);
        m_state.flags[thing] = m_story.things[thing].flags;
        m_dying.erase(thing);
    }
    for (const ThingId thing : things) {
        if (world().prototype(thing))
            announce(Verb::create, thing);
    }
}

/// Drops all that play has changed about \a thing, other than its flags.
void Interpreter::forget(ThingId thing)
{
    m_state.properties.erase(m_state.properties.lower_bound({thing, PropertyId{0}}),
                             m_state.properties.upper_bound({thing, PropertyId{}}));
    m_state.playback.erase(thing);
    m_state.followers.erase(thing);
}

// Freeing rows keeps a story that makes and destroys instances from growing, and so keeps it provable.
void Interpreter::releaseDestroyed()
{
    const std::size_t firstCreated = m_story.things.size();
    const auto isReleased = [&](ThingId thing) {
        return thing.value >= firstCreated && m_dying.contains(thing);
    };
    for (const ThingId thing : m_dying | std::views::filter(isReleased)) {
        m_state.created[thing.value - firstCreated] = {};
        m_state.flags[thing] = {};
        forget(thing);
    }
    const auto release = [&](ThingId &thing) { thing = isReleased(thing) ? ThingId{} : thing; };
    for (State::OpenMenu &menu : m_state.menus)
        release(menu.self);
    for (State::Pending &pending : m_state.pending) {
        release(pending.bindings.self);
        release(pending.bindings.used);
        for (auto &[prototype, picked] : pending.bindings.picks)
            std::erase_if(picked, isReleased);
    }
    std::erase_if(m_state.contacts, [&](const State::Contact &contact) {
        return isReleased(contact.thing) || isReleased(contact.other);
    });
    while (!m_state.created.empty() && !m_state.created.back().prototype)
        m_state.created.pop_back();
    m_state.flags.resize(firstCreated + m_state.created.size());
    m_dying.clear();
    m_scope.arriving.clear();
    m_scope.leaving.clear();
    m_firstFreeRow = 0;
}

} // namespace latchkey

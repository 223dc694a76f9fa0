#include "play/interpreter/instances.h"

#include "play/interpreter/interpreter.h"
#include "play/interpreter/inventory.h"

namespace latchkey::interpreter {

void Instances::create(const action::Create &action)
{
    std::vector<ThingId> made;
    if (action.source)
        m_game.forEach(action.source, [&](ThingId) { made.push_back(make(action)); });
    else
        made.push_back(make(action));
    if (!made.empty() && !m_game.scope.overrun && action.source.prototype != action.prototype)
        m_game.scope.bindings.picks[action.prototype] = std::move(made);
}

ThingId Instances::make(const action::Create &action)
{
    std::vector<std::pair<PropertyId, double>> placing;
    for (const auto &[property, given] :
         {std::pair{Property::x, &action.x}, {Property::y, &action.y}, {Property::angle, &action.angle}}) {
        if (*given)
            placing.emplace_back(property, m_game.evaluator.number(**given));
    }
    if (action.layer)
        placing.emplace_back(Property::layer,
                             m_game.world().findLayer(m_game.evaluator.evaluate(*action.layer)).value_or(0));

    std::vector<State::Created> &created = m_game.state.created;
    while (m_firstFreeRow < created.size() && created[m_firstFreeRow].prototype)
        ++m_firstFreeRow;
    if (m_firstFreeRow == limits::createdInstances) {
        m_game.scope.refuse(Refusal::Cause::TooManyInstances);
        return {};
    }
    if (m_firstFreeRow == created.size()) {
        created.emplace_back();
        m_game.state.flags.add({});
    }
    const ThingId thing = ThingId::at(m_game.story.things.size() + m_firstFreeRow);
    const Thing &model = m_game.story.prototypes[action.prototype].model;
    created[m_firstFreeRow] = {action.prototype, m_game.state.location};
    m_game.state.flags[thing] = model.flags;

    for (const auto &[property, value] : placing)
        m_game.setProperty(thing, property, value);
    if (model.follows)
        m_game.state.followers.insert(thing);
    m_game.pacing.noteCreated(m_game, thing);
    if (action.carried)
        pickUp(m_game, thing);
    m_game.triggers.announce(Verb::create, thing);
    return thing;
}

void Instances::destroy(const action::Destroy &action)
{
    m_game.forEach(action.thing, [this](ThingId thing) {
        const bool gone = m_game.world().has(thing, Flag::Removed) && !m_game.world().isHeld(thing);
        if (gone || !m_dying.insert(thing).second)
            return;
        m_game.triggers.announce(Verb::destroy, thing);
        drop(m_game, thing);
        m_game.state.flags[thing].set(Flag::Removed);
        m_game.pacing.noteDestroyed(m_game, thing);
    });
}

void Instances::announceLoss(ThingId thing)
{
    if (!m_game.world().prototype(thing) || !m_dying.insert(thing).second)
        return;
    m_game.triggers.announce(Verb::destroy, thing);
    m_dying.erase(thing);
}

void Instances::remake(LocationId location)
{
    for (std::size_t row = m_game.story.things.size(); row < m_game.state.flags.size(); ++row) {
        const ThingId thing = ThingId::at(row);
        if (m_game.world().home(thing) == location && !m_game.world().isHeld(thing)) {
            m_game.state.flags[thing].set(Flag::Removed);
            m_dying.insert(thing);
        }
    }
    std::vector<ThingId> things = m_game.story.locations[location].things;
    std::erase_if(things, [this](ThingId thing) {
        return m_game.world().isHeld(thing) || m_game.state.followers.contains(thing);
    });
    m_game.spend(things.size() + m_game.state.created.size());
    for (const ThingId thing : things) {
        forget(thing);
        m_game.state.flags[thing] = m_game.story.things[thing].flags;
        m_dying.erase(thing);
    }
    for (const ThingId thing : things) {
        if (m_game.world().prototype(thing))
            m_game.triggers.announce(Verb::create, thing);
    }
}

/// Drops all that play has changed about \a thing, other than its flags.
void Instances::forget(ThingId thing)
{
    m_game.state.properties.erase(m_game.state.properties.lower_bound({thing, PropertyId{0}}),
                                  m_game.state.properties.upper_bound({thing, PropertyId{}}));
    m_game.state.realTime.playback.erase(thing);
    m_game.state.followers.erase(thing);
    m_game.state.attachments.erase(thing);
}

void Instances::releaseDestroyed()
{
    const std::size_t firstCreated = m_game.story.things.size();
    const auto isReleased = [&](ThingId thing) {
        return thing.value >= firstCreated && m_dying.contains(thing);
    };
    for (const ThingId thing : m_dying | std::views::filter(isReleased)) {
        m_game.state.created[thing.value - firstCreated] = {};
        m_game.state.flags[thing] = {};
        forget(thing);
    }
    std::vector<ThingId> orphans;
    for (const auto &[rider, attachment] : m_game.state.attachments) {
        if (isReleased(attachment.carrier))
            orphans.push_back(rider);
    }
    for (const ThingId rider : orphans)
        m_game.state.setAttachment(m_game.story, rider, {});
    const auto release = [&](ThingId &thing) { thing = isReleased(thing) ? ThingId{} : thing; };
    for (State::OpenMenu &menu : m_game.state.menus)
        release(menu.self);
    for (State::Pending &pending : m_game.state.pending) {
        release(pending.bindings.self);
        release(pending.bindings.used);
        for (auto &[prototype, picked] : pending.bindings.picks)
            std::erase_if(picked, isReleased);
    }
    std::erase_if(m_game.state.realTime.contacts, [&](const RealTimeState::Contact &contact) {
        return isReleased(contact.thing) || isReleased(contact.other);
    });
    while (!m_game.state.created.empty() && !m_game.state.created.back().prototype)
        m_game.state.created.pop_back();
    m_game.state.flags.resize(firstCreated + m_game.state.created.size());
    m_dying.clear();
    m_game.scope.deferred.settle();
    m_firstFreeRow = 0;
}

} // namespace latchkey::interpreter

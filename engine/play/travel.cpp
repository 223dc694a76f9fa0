#include "play/interpreter.h"

#include "model/lettercase.h"

#include <algorithm>

namespace latchkey {

namespace {

/// By its id, else by its name, in any letter case.
LocationId locationNamed(const Story &story, const std::string &name)
{
    const std::string wanted = lowerCase(name);
    LocationId named;
    for (const LocationId id : story.locations.ids()) {
        if (lowerCase(story.locations[id].id) == wanted)
            return id;
        if (!named && !wanted.empty() && lowerCase(fixedPart(story.locations[id].name)) == wanted)
            named = id;
    }
    return named;
}

} // namespace

void Interpreter::perform(const action::Goto &action)
{
    fire({.verb = Verb::leaveLocation});
    enter(action.location);
}

void Interpreter::perform(const action::GotoLater &action)
{
    LocationId target = action.location ? action.location : m_state.location;
    if (action.name)
        target = locationNamed(m_story, m_evaluator.evaluate(*action.name).toText());
    const std::int64_t position = std::int64_t{target.value} + action.offset;
    if (!m_state.destination && target && position >= 0 && position < std::ssize(m_story.locations))
        m_state.destination = LocationId::at(static_cast<std::size_t>(position));
}

// Locations that send the player on at once are passed through, though not round and round in one turn.
void Interpreter::travel()
{
    constexpr int mostHops = 10;
    for (int hop = 0; hop < mostHops && m_state.destination && !m_state.ended; ++hop) {
        fire({.verb = Verb::leaveLocation});
        m_state.pending.clear();
        enter(std::exchange(m_state.destination, {}));
    }
}

void Interpreter::enter(LocationId location)
{
    m_state.location = location;
    m_state.reachedLastTurn.clear();
    m_reached.clear();
    m_state.contacts.clear();
    m_scope.leaving.clear();
    present({cue::Entered{location}});
    const Location &entered = m_story.locations[location];
    if (entered.fresh)
        remake(location);
    for (const ThingId thing : entered.things) {
        if (m_story.things[thing].follows)
            m_state.followers.insert(thing);
    }
    if (entered.enterEvent)
        runAs(entered.enterEvent, {});
    if (m_state.location == location)
        fire({.verb = Verb::enter});
}

} // namespace latchkey

#include "save/namematcher.h"

namespace latchkey::save {

NameMatcher::NameMatcher(const PortableGame &game, const Edition &edition, EarlierStory earlier)
    : m_story(edition.story)
    , m_earlier(earlier)
    , m_renamings(edition, earlier.outline)
    , m_rows(m_story)
    , m_thingKeys(m_story)
{
    for (const PortableGame::Thing &thing : game.rows.things)
        m_takenKeys.insert(thing.key);

    auto &[globals, groups] = m_foldedIds;
    for (const VariableId id : m_story.variables.ids()) {
        if (m_story.variables[id].scope == Variable::Scope::Global)
            globals.try_emplace(foldedCase(m_story.variables[id].id), id);
    }
    for (const GroupId id : m_story.groups.ids())
        groups.try_emplace(foldedCase(m_story.groups[id].id), id);
}

void NameMatcher::claim(const std::string &key, ThingId thing)
{
    if (m_story.things.contains(thing))
        m_takenKeys.insert(m_thingKeys.of(thing));
    m_claimed[key] = thing;
}

ThingId NameMatcher::findThing(const std::string &key) const
{
    if (const auto claimed = m_claimed.find(key); claimed != m_claimed.end())
        return claimed->second;
    const ThingId thing = m_thingKeys.find(key);
    return thing || key.empty() ? thing : findMovedThing(key);
}

/// The only thing of that kind and id, if it is new where it stands.
ThingId NameMatcher::findMovedThing(std::string_view key) const
{
    if (m_thingsById.empty()) {
        for (const ThingId thing : m_story.things.ids()) {
            if (const auto [entry, isNew] = m_thingsById.try_emplace(m_story.things[thing].id, thing); !isNew)
                entry->second = {};
        }
    }
    const auto found = m_thingsById.find(lastParts(key, 1));
    const ThingId only = found == m_thingsById.end() ? ThingId{} : found->second;
    if (!only)
        return {};
    const std::string now = m_thingKeys.of(only);
    const bool isNew = !m_takenKeys.contains(now) && !(m_earlier.things && m_earlier.things->find(now));
    return isNew && lastParts(now, 2) == lastParts(key, 2) ? only : ThingId{};
}

std::optional<std::string> NameMatcher::file(const std::string &saved)
{
    std::optional<std::string> name = m_renamings.file(saved);
    if (!name)
        note(Message::tr("The story no longer has the file '%1'."), saved);
    return name;
}

void NameMatcher::add(Message note)
{
    if (m_noted.insert(note.toText()).second)
        m_notes.push_back(std::move(note));
}

} // namespace latchkey::save

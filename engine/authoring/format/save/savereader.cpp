#include "format/save/savereader.h"

#include "format/tr.h"
#include "play/step.h"
#include "play/world.h"

#include <algorithm>
#include <cmath>

namespace latchkey::save {

using format::Tr;
using namespace Qt::StringLiterals;

SaveReader::SaveReader(const LoadedStory &loaded, const Outline *outline, std::optional<ThingKeys> earlier)
    : m_story(loaded.story)
    , m_names(loaded.names)
    , m_renamings(loaded, outline)
    , m_isFormat1(outline == nullptr)
    , m_keys(loaded)
    , m_earlierKeys(std::move(earlier))
    , m_marks(indexBy(loaded.story.marks, &Mark::key))
    , m_state(State::initial(loaded.story))
{}

Restored SaveReader::read(const Field &game)
{
    if (const LocationId saved = location(game[u"location"]))
        m_state.location = saved;
    m_state.ended = game[u"ended"].flag();
    if (m_state.ended && game.has(u"ending"))
        m_state.ending =
            indexBy(m_story.endings, &Ending::key).value(m_renamings.key(game[u"ending"].text()));
    m_state.time = game[u"time"].amount();
    bool isNumber = false;
    m_state.random = game[u"random"].text().toULongLong(&isNumber);
    if (!isNumber || !std::isfinite(m_state.time))
        throw Damage{isNumber ? u"time"_s : u"random"_s};

    readThings(game[u"things"].elements());
    readInventory(game[u"inventory"]);
    for (const Field &entry : game[u"scenery"].elements())
        readScenery(entry);
    const QHash<QString, VariableId> variables = indexBy(m_story.variables, &Variable::key);
    for (const Field &saved : game[u"variables"].members())
        readVariable(saved, variables);
    for (const Field &saved : game[u"groups"].members())
        readGroup(saved);
    readMarks(game);
    if (game.has(u"live") && game[u"live"].has(u"pointer"))
        readLive(game[u"live"]);
    m_notes.removeDuplicates();
    return {std::move(m_state), m_notes};
}

void SaveReader::readThings(const std::vector<Field> &entries)
{
    for (const Field &entry : entries)
        m_claimedKeys += entry[u"key"].text();
    for (const Field &entry : entries) {
        const QString key = entry[u"key"].text();
        if (const ThingId found = entry.has(u"prototype") ? createdThing(entry) : thing(entry[u"key"])) {
            if (m_story.things.contains(found))
                m_claimedKeys += m_keys.of(found);
            m_things.insert(key, found);
            readThing(entry, found);
        } else {
            m_notes += Tr::tr("The story no longer has '%1'.").arg(excerpt(key));
        }
    }
}

ThingId SaveReader::thing(const Field &key) const
{
    const QString text = key.text();
    const ThingId found = m_things.value(text, m_keys.find(text));
    return found ? found : movedThing(text);
}

/// The only thing of that kind and id, if it is new where it stands.
ThingId SaveReader::movedThing(const QString &key) const
{
    const SymbolId symbol = m_names.symbols.value(key.section(u'/', -1)).id;
    if (!symbol || m_names.bearers[symbol].size() != 1)
        return {};
    const ThingId only = m_names.bearers[symbol].front().id;
    const QString now = m_keys.of(only);
    const bool isNew = !m_claimedKeys.contains(now) && !(m_earlierKeys && m_earlierKeys->find(now));
    return isNew && now.section(u'/', -2) == key.section(u'/', -2) ? only : ThingId{};
}

ThingId SaveReader::createdThing(const Field &entry)
{
    const std::size_t number = entry[u"key"].text().section(u'#', -1).toUInt();
    if (number <= m_state.created.size() || number > limits::createdInstances)
        throw Damage{u"key"_s};
    const PrototypeId prototype = m_names.prototypes.value(entry[u"prototype"].text()).id;
    const LocationId home = location(entry[u"location"]);
    if (!prototype)
        return {};
    const bool hasLeftHome = m_story.prototypes[prototype].model.follows || entry.has(u"taken");
    if (!home && !hasLeftHome)
        return {};
    m_state.created.resize(number);
    m_state.created.back() = {prototype, home ? home : m_state.location};
    m_state.flags.resize(m_story.things.size() + number - 1);
    return m_state.flags.add(m_story.prototypes[prototype].model.flags);
}

void SaveReader::readThing(const Field &entry, ThingId thing)
{
    for (std::size_t index = 0; index < savedFlags.size(); ++index) {
        if (entry.has(savedFlags[index]))
            m_state.flags[thing].set(static_cast<Flag>(index), entry[savedFlags[index]].flag());
    }
    if (!entry.has(u"states"))
        return;
    const Thing &definition = World(m_story, m_state).definition(thing);
    for (const Field &saved : entry[u"states"].members()) {
        const PropertyId property = m_names.properties.value(saved.name()).id;
        const Value value = saved.value();
        if (!property || m_story.initialValue(definition, property).type() != value.type())
            m_notes += Tr::tr("'%1' no longer has the state '%2'.")
                           .arg(excerpt(entry[u"key"].text()), excerpt(saved.name()));
        else if (property != Property::picture && property != Property::icon)
            m_state.properties[{thing, property}] = value;
        else if (const std::optional<std::string> picture = file(saved.text()))
            m_state.properties[{thing, property}] = *picture;
    }
}

/// Nothing, after a note, if the story no longer has it.
std::optional<std::string> SaveReader::file(const QString &saved)
{
    if (const std::optional<QString> name = m_renamings.file(saved))
        return name->toStdString();
    m_notes += Tr::tr("The story no longer has the file '%1'.").arg(excerpt(saved));
    return std::nullopt;
}

void SaveReader::readInventory(const Field &inventory)
{
    for (const Field &key : inventory.elements()) {
        const ThingId item = thing(key);
        if (!item || m_state.flags[item].has(Flag::Carried)
            || World(m_story, m_state).definition(item).kind != ThingKind::Item)
            continue;
        m_state.flags[item].set(Flag::Carried);
        m_state.flags[item].set(Flag::Taken);
        m_state.inventory.push_back(item);
    }
}

void SaveReader::readScenery(const Field &entry)
{
    const auto *part = std::ranges::find(sceneryKeys, entry[u"part"].text());
    if (part == sceneryKeys.end())
        throw Damage{u"part"_s};
    const LocationId where = location(entry[u"location"]);
    if (const std::optional<std::string> name = where ? file(entry[u"file"].text()) : std::nullopt)
        m_state.scenery[{where, static_cast<Scenery>(part - sceneryKeys.begin())}] = *name;
}

void SaveReader::readVariable(const Field &saved, const QHash<QString, VariableId> &variables)
{
    const VariableId id =
        variables.value(m_renamings.key(saved.name()), m_names.globals.value(saved.name().toCaseFolded()).id);
    const Value value = saved.value();
    if (!id)
        m_notes += Tr::tr("The story no longer has the variable '%1'.").arg(excerpt(saved.name()));
    else if (m_story.variables[id].constant || m_story.variables[id].initial.type() != value.type())
        m_notes +=
            Tr::tr("The variable '%1' has changed its kind, and starts afresh.").arg(excerpt(saved.name()));
    else
        m_state.variables[id] = value;
}

void SaveReader::readGroup(const Field &saved)
{
    const GroupId group = m_names.groups.value(saved.name().toCaseFolded()).id;
    if (!group)
        m_notes += Tr::tr("The story no longer has the group '%1'.").arg(excerpt(saved.name()));
    else if (saved.flag())
        m_state.inactiveGroups.erase(group);
    else
        m_state.inactiveGroups.insert(group);
}

} // namespace latchkey::save

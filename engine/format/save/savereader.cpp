#include "format/save/savefile.h"

#include "files/diskfile.h"
#include "format/save/savefield.h"
#include "format/save/savekeys.h"
#include "format/tr.h"
#include "play/step.h"
#include "play/world.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace latchkey {

using format::Tr;
using save::Damage;
using save::Field;
using namespace Qt::StringLiterals;

namespace {

template <typename Row, typename Member>
QHash<QString, Index<Row>> indexBy(const Table<Row> &table, Member key)
{
    QHash<QString, Index<Row>> index;
    for (const Index<Row> id : table.ids())
        index.insert(QString::fromStdString(table[id].*key), id);
    return index;
}

class SaveReader
{
public:
    explicit SaveReader(const LoadedStory &loaded);

    /// Leaves the location at the start, with no note, if the story no longer has the saved one.
    [[nodiscard]] Restored read(const Field &game);
    [[nodiscard]] bool belongsHere(const Field &save) const;

private:
    void readThings(const std::vector<Field> &entries);
    void readThing(const Field &entry, ThingId thing);
    [[nodiscard]] ThingId movedThing(const QString &key, const QSet<QString> &savedKeys) const;
    [[nodiscard]] ThingId createdThing(const Field &entry);
    void readInventory(const Field &inventory);
    void readScenery(const Field &entry);
    void readVariable(const Field &saved, const QHash<QString, VariableId> &variables);
    void readGroup(const Field &saved);
    void readMarks(const Field &game);
    void readWait(const Field &entry);
    void readLive(const Field &live);
    void readPointer(const Field &saved);
    void readLayer(const Field &entry);
    [[nodiscard]] ThingId thing(const Field &key) const { return m_things.value(key.text()); }
    [[nodiscard]] LocationId location(const Field &id) const { return m_names.locations.value(id.text()).id; }

    const LoadedStory &m_loaded;
    const Story &m_story;
    const Names &m_names;
    const Table<QString, Thing> m_keys;
    QHash<QString, ThingId> m_things;
    QHash<QString, MarkId> m_marks;
    State m_state;
    QStringList m_notes;
};

SaveReader::SaveReader(const LoadedStory &loaded)
    : m_loaded(loaded)
    , m_story(loaded.story)
    , m_names(loaded.names)
    , m_keys(thingKeys(loaded.story))
    , m_marks(indexBy(loaded.story.marks, &Mark::key))
    , m_state(State::initial(loaded.story))
{
    for (const ThingId id : m_keys.ids())
        m_things.insert(m_keys[id], id);
}

// Ids decide if both stories have one, and titles likewise. Otherwise most of what was saved must be here.
bool SaveReader::belongsHere(const Field &save) const
{
    const Field story = save[u"story"];
    if (const QString id = story[u"id"].text(); !id.isEmpty() && !m_story.config.id.empty())
        return id == QString::fromStdString(m_story.config.id);
    const QString title = writtenTitle(m_loaded);
    if (const QString saved = story[u"title"].text(); !saved.isEmpty() && !title.isEmpty())
        return saved == title;
    int balance = 0;
    for (const Field &id : story[u"locations"].elements())
        balance += location(id) ? 1 : -1;
    for (const Field &entry : save[u"game"][u"things"].elements()) {
        if (!entry.has(u"prototype"))
            balance += thing(entry[u"key"]) || movedThing(entry[u"key"].text(), {}) ? 1 : -1;
    }
    return balance >= 0;
}

Restored SaveReader::read(const Field &game)
{
    if (const LocationId saved = location(game[u"location"]))
        m_state.location = saved;
    m_state.ended = game[u"ended"].flag();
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
    return {std::move(m_state), m_notes};
}

void SaveReader::readThings(const std::vector<Field> &entries)
{
    QSet<QString> savedKeys;
    for (const Field &entry : entries)
        savedKeys += entry[u"key"].text();
    for (const Field &entry : entries) {
        const QString key = entry[u"key"].text();
        ThingId found = entry.has(u"prototype") ? createdThing(entry) : m_things.value(key);
        found = found ? found : movedThing(key, savedKeys);
        if (found) {
            if (m_keys.contains(found))
                savedKeys += m_keys[found];
            m_things.insert(key, found);
            readThing(entry, found);
        } else {
            m_notes += Tr::tr("The story no longer has '%1'.").arg(excerpt(key));
        }
    }
}

/// The only thing of that kind and id, if it is new where it stands.
ThingId SaveReader::movedThing(const QString &key, const QSet<QString> &savedKeys) const
{
    const SymbolId symbol = m_names.symbols.value(key.section(u'/', -1)).id;
    if (!symbol || m_names.bearers[symbol].size() != 1)
        return {};
    const ThingId only = m_names.bearers[symbol].front().id;
    const bool sameKind = m_keys[only].section(u'/', -2) == key.section(u'/', -2);
    return sameKind && !savedKeys.contains(m_keys[only]) ? only : ThingId{};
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
        if (property && m_story.initialValue(definition, property).type() == value.type())
            m_state.properties[{thing, property}] = value;
        else
            m_notes += Tr::tr("'%1' no longer has the state '%2'.")
                           .arg(excerpt(entry[u"key"].text()), excerpt(saved.name()));
    }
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
    if (const LocationId where = location(entry[u"location"]))
        m_state.scenery[{where, static_cast<Scenery>(part - sceneryKeys.begin())}] =
            entry[u"file"].text().toStdString();
}

void SaveReader::readVariable(const Field &saved, const QHash<QString, VariableId> &variables)
{
    const VariableId id =
        variables.value(saved.name(), m_names.globals.value(saved.name().toCaseFolded()).id);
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

void SaveReader::readMarks(const Field &game)
{
    for (const Field &key : game[u"reached"].elements())
        m_state.reachedLastTurn.insert(m_marks.value(key.text()));
    for (const Field &key : game[u"chosen"].elements())
        m_state.chosen.insert(m_marks.value(key.text()));
    for (const Field &entry : game[u"timers"].elements())
        m_state.timers[m_marks.value(entry[u"key"].text())] = {entry[u"lastFired"].amount(),
                                                               entry[u"interval"].amount()};
    m_state.reachedLastTurn.erase(MarkId{});
    m_state.chosen.erase(MarkId{});
    m_state.timers.erase(MarkId{});

    for (const Field &entry : game[u"waits"].elements())
        readWait(entry);
    std::ranges::stable_sort(m_state.pending, {}, &State::Pending::due);

    const QHash<QString, MenuId> menus = indexBy(m_story.menus, &Menu::key);
    for (const Field &entry : game[u"menus"].elements()) {
        if (const MenuId menu = menus.value(entry[u"key"].text()))
            m_state.menus.push_back({menu, thing(entry[u"self"])});
        else
            m_notes +=
                Tr::tr("The story no longer has the dialogue '%1'.").arg(excerpt(entry[u"key"].text()));
    }
    while (!m_state.menus.empty() && World(m_story, m_state).choices().empty())
        m_state.menus.pop_back();
}

void SaveReader::readWait(const Field &entry)
{
    const MarkId mark = m_marks.value(entry[u"key"].text());
    if (!mark || !m_story.marks[mark].body) {
        m_notes += Tr::tr("The story no longer has the wait '%1'.").arg(excerpt(entry[u"key"].text()));
        return;
    }
    Bindings bindings{thing(entry[u"self"]), thing(entry[u"used"])};
    for (const Field &pick : entry[u"picks"].members()) {
        std::vector<ThingId> picked;
        for (const Field &key : pick.elements())
            picked.push_back(thing(key));
        std::erase(picked, ThingId{});
        if (const PrototypeId prototype = m_names.prototypes.value(pick.name()).id)
            bindings.picks[prototype] = std::move(picked);
    }
    m_state.pending.push_back({mark, entry[u"due"].amount(), std::move(bindings)});
}

// What is about things or marks that are gone is only passing, and so is dropped without a note.
void SaveReader::readLive(const Field &live)
{
    m_state.destination = location(live[u"destination"]);
    m_state.restacks = live[u"restacks"].amount();
    m_state.volume = std::min(live[u"volume"].amount(), 1.0);
    readPointer(live[u"pointer"]);
    for (const Field &entry : live[u"playback"].elements())
        m_state.playback[thing(entry[u"key"])] = {entry[u"elapsed"].amount(), entry[u"laps"].amount(),
                                                  entry[u"backwards"].flag()};
    for (const Field &key : live[u"followers"].elements())
        m_state.followers.insert(thing(key));
    m_state.playback.erase(ThingId{});
    m_state.followers.erase(ThingId{});
    for (const Field &entry : live[u"contacts"].elements()) {
        const State::Contact contact{m_marks.value(entry[u"key"].text()), thing(entry[u"thing"]),
                                     thing(entry[u"other"])};
        if (contact.mark && contact.thing && contact.other)
            m_state.contacts.insert(contact);
    }
    for (const Field &entry : live[u"layers"].elements())
        readLayer(entry);
    for (const Field &entry : live[u"sounds"].elements()) {
        m_state.sounds.push_back({entry[u"file"].text().toStdString(), entry[u"channel"].text().toStdString(),
                                  std::min(entry[u"volume"].amount(), 1.0), entry[u"end"].amount()});
    }
}

void SaveReader::readPointer(const Field &saved)
{
    using Phase = State::Pointer::Phase;
    const double phase = saved[u"phase"].amount();
    if (phase > static_cast<int>(Phase::DownOnControl))
        throw Damage{u"phase"_s};
    const double tapTime = saved[u"tapTime"].number();
    m_state.pointer = {.at = {saved[u"x"].number(), saved[u"y"].number()},
                       .phase = static_cast<Phase>(static_cast<int>(phase)),
                       .tapTime = tapTime >= 0 ? std::optional(tapTime) : std::nullopt,
                       .tapAt = {saved[u"tapX"].number(), saved[u"tapY"].number()}};
}

void SaveReader::readLayer(const Field &entry)
{
    const LocationId where = location(entry[u"location"]);
    if (!where)
        return;
    const std::vector<Layer> &layers = m_story.locations[where].layers;
    if (const auto found = std::ranges::find(layers, entry[u"layer"].text().toStdString(), &Layer::id);
        found != layers.end())
        m_state.layers[{where, found - layers.begin()}] = {entry[u"visible"].flag(),
                                                           std::min(entry[u"opacity"].amount(), 1.0)};
}

} // namespace

Result<Restored> restoreState(const LoadedStory &story, const QJsonObject &save)
{
    const double version = save[u"latchkeySave"].toDouble();
    if (version < 1)
        return failure(Tr::tr("This is not a Latchkey save."));
    if (version > saveFormat)
        return failure(
            Tr::tr("The save has the format %1, which needs a newer version of Latchkey.").arg(version));
    try {
        const Field root({}, save);
        SaveReader reader(story);
        if (!reader.belongsHere(root))
            return failure(Tr::tr("The save belongs to another story."));
        if (const QString location = root[u"game"][u"location"].text();
            !story.names.locations.contains(location))
            return failure(Tr::tr("The game was saved in the location '%1', which the story no longer has.")
                               .arg(excerpt(location)));
        return reader.read(root[u"game"]);
    } catch (const Damage &damage) {
        return failure(Tr::tr("The save is damaged: '%1' is missing or wrong.").arg(excerpt(damage.part)));
    }
}

Restored carryOver(const LoadedStory &from, const State &state, const LoadedStory &to)
{
    return SaveReader(to).read(Field({}, saveState(from, state))[u"game"]);
}

Result<QJsonObject> readSave(const QString &path)
{
    return readFile(path).and_then(parseSave);
}

Result<QJsonObject> parseSave(const QByteArray &bytes)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(Tr::tr("The save is damaged: %1.").arg(error.errorString()));
    return document.object();
}

} // namespace latchkey

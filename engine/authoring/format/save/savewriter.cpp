#include "format/save/savewriter.h"

#include "format/compile/fingerprints.h"
#include "format/save/outlinejson.h"
#include "format/save/savefile.h"
#include "format/save/savekeys.h"
#include "play/world.h"

#include <QJsonArray>

#include <cmath>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

QString text(const std::string &utf8)
{
    return QString::fromStdString(utf8);
}

/// JSON has no NaN and no infinities, and Qt's drops the sign of -0, so those are wrapped as {"number":
/// "NaN"}.
QJsonValue toJson(const Value &value)
{
    if (value.isText())
        return text(value.toText());
    if (value == Value(-0.0))
        return QJsonObject{{u"number"_s, u"-0"_s}};
    if (std::isfinite(value.toNumber()))
        return value.toNumber();
    return QJsonObject{{u"number"_s, text(value.toText())}};
}

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range &range, Convert convert)
{
    QJsonArray array;
    for (const auto &entry : range)
        array.append(convert(entry));
    return array;
}

class SaveWriter
{
public:
    SaveWriter(const LoadedStory &loaded, const State &state, save::Things things)
        : m_story(loaded.story)
        , m_state(state)
        , m_world(loaded.story, state)
        , m_keys(loaded)
        , m_things(things)
    {}

    [[nodiscard]] QJsonObject write() const;

private:
    [[nodiscard]] QString key(ThingId thing) const;
    [[nodiscard]] bool isAsDefined(ThingId thing) const;
    [[nodiscard]] QJsonArray things() const;
    [[nodiscard]] QJsonObject variables() const;
    [[nodiscard]] QJsonObject groups() const;
    [[nodiscard]] QJsonObject live() const;
    [[nodiscard]] QJsonObject pending(const State::Pending &pending) const;

    const Story &m_story;
    const State &m_state;
    World m_world;
    ThingKeys m_keys;
    save::Things m_things;
};

QJsonObject SaveWriter::write() const
{
    const auto markKey = [this](MarkId mark) { return text(m_story.marks[mark].key); };
    const auto scenery = [this](const auto &change) {
        return QJsonObject{{u"location"_s, text(m_story.locations[change.first.first].id)},
                           {u"part"_s, sceneryKeys[static_cast<std::size_t>(change.first.second)].toString()},
                           {u"file"_s, text(change.second)}};
    };
    const auto menu = [this](const State::OpenMenu &open) {
        return QJsonObject{{u"key"_s, text(m_story.menus[open.menu].key)}, {u"self"_s, key(open.self)}};
    };
    const auto timer = [&](const auto &entry) {
        return QJsonObject{{u"key"_s, markKey(entry.first)},
                           {u"lastFired"_s, toJson(entry.second.lastFired)},
                           {u"interval"_s, toJson(entry.second.interval)}};
    };
    return {
        {u"location"_s, text(m_story.locations[m_state.location].id)},
        {u"ended"_s, m_state.ended},
        {u"ending"_s, m_state.ending ? text(m_story.endings[m_state.ending].key) : QString()},
        {u"things"_s, things()},
        {u"inventory"_s, arrayOf(m_state.inventory, [this](ThingId item) { return key(item); })},
        {u"scenery"_s, arrayOf(m_state.scenery, scenery)},
        {u"variables"_s, variables()},
        {u"groups"_s, groups()},
        {u"reached"_s, arrayOf(m_state.reachedLastTurn, markKey)},
        {u"menus"_s, arrayOf(m_state.menus, menu)},
        {u"chosen"_s, arrayOf(m_state.chosen, markKey)},
        {u"time"_s, m_state.time},
        {u"timers"_s, arrayOf(m_state.timers, timer)},
        {u"waits"_s, arrayOf(m_state.pending, [this](const State::Pending &wait) { return pending(wait); })},
        {u"random"_s, QString::number(m_state.random)},
        {u"live"_s, live()},
    };
}

QString SaveWriter::key(ThingId thing) const
{
    if (!thing)
        return {};
    return m_story.things.contains(thing) ? m_keys.of(thing) : text(m_world.id(thing));
}

bool SaveWriter::isAsDefined(ThingId thing) const
{
    const auto changed = m_state.properties.lower_bound({thing, PropertyId{0}});
    return m_story.things.contains(thing) && m_state.flags[thing] == m_story.things[thing].flags
           && (changed == m_state.properties.end() || changed->first.first != thing);
}

QJsonArray SaveWriter::things() const
{
    QJsonArray things;
    for (const ThingId thing : m_state.flags.ids()) {
        if (m_things == save::Things::Changed && isAsDefined(thing))
            continue;
        QJsonObject entry{{u"key"_s, key(thing)}};
        if (!m_story.things.contains(thing)) {
            if (!m_world.prototype(thing))
                continue;
            entry[u"prototype"] = text(m_world.definition(thing).id);
            entry[u"location"] =
                text(m_story.locations[m_state.created[thing.value - m_story.things.size()].location].id);
        }
        for (std::size_t index = 0; index < savedFlags.size(); ++index) {
            const auto flag = static_cast<Flag>(index);
            if (m_world.has(thing, flag) != m_world.definition(thing).flags.has(flag))
                entry[savedFlags[index]] = m_world.has(thing, flag);
        }
        QJsonObject states;
        for (auto changed = m_state.properties.lower_bound({thing, PropertyId{0}});
             changed != m_state.properties.end() && changed->first.first == thing; ++changed)
            states[text(m_story.properties[changed->first.second].id)] = toJson(changed->second);
        if (!states.isEmpty())
            entry[u"states"] = states;
        things.append(entry);
    }
    return things;
}

QJsonObject SaveWriter::variables() const
{
    // An object grows in step with its size only if its keys come in order.
    QVariantMap variables;
    for (const VariableId id : m_story.variables.ids()) {
        const Variable &variable = m_story.variables[id];
        const bool isIdleLocal =
            variable.scope == Variable::Scope::Local && m_state.variables[id] == variable.initial;
        if (!variable.constant && !isIdleLocal)
            variables[text(variable.key)] = toJson(m_state.variables[id]);
    }
    return QJsonObject::fromVariantMap(variables);
}

QJsonObject SaveWriter::groups() const
{
    QJsonObject groups;
    for (const GroupId id : m_story.groups.ids()) {
        if (const bool active = !m_state.inactiveGroups.contains(id); active != m_story.groups[id].active)
            groups[text(m_story.groups[id].id)] = active;
    }
    return groups;
}

/// Empty for a story that uses none of it.
QJsonObject SaveWriter::live() const
{
    const auto thingKey = [this](ThingId thing) { return key(thing); };
    const auto playback = [this](const auto &entry) {
        return QJsonObject{{u"key"_s, key(entry.first)},
                           {u"elapsed"_s, entry.second.elapsed},
                           {u"laps"_s, entry.second.laps},
                           {u"backwards"_s, entry.second.backwards}};
    };
    const auto contact = [this](const RealTimeState::Contact &entry) {
        return QJsonObject{{u"key"_s, text(m_story.marks[entry.mark].key)},
                           {u"thing"_s, key(entry.thing)},
                           {u"other"_s, key(entry.other)}};
    };
    const auto layer = [this](const auto &entry) {
        const Location &location = m_story.locations[entry.first.first];
        return QJsonObject{{u"location"_s, text(location.id)},
                           {u"layer"_s, text(location.layers[entry.first.second].id)},
                           {u"visible"_s, entry.second.visible},
                           {u"opacity"_s, entry.second.opacity}};
    };
    const auto sound = [](const State::Sound &entry) {
        return QJsonObject{{u"file"_s, text(entry.file)},
                           {u"channel"_s, text(entry.channel)},
                           {u"volume"_s, entry.volume},
                           {u"end"_s, toJson(entry.end)}};
    };
    const auto write = [&](const State &state) {
        const RealTimeState::Pointer &pointer = state.realTime.pointer;
        return QJsonObject{
            {u"destination"_s, state.destination ? text(m_story.locations[state.destination].id) : QString()},
            {u"pointer"_s, QJsonObject{{u"x"_s, toJson(pointer.at.x)},
                                       {u"y"_s, toJson(pointer.at.y)},
                                       {u"phase"_s, static_cast<int>(pointer.phase)},
                                       {u"tapTime"_s, pointer.tapTime.value_or(-1)},
                                       {u"tapX"_s, toJson(pointer.tapAt.x)},
                                       {u"tapY"_s, toJson(pointer.tapAt.y)}}},
            {u"playback"_s, arrayOf(state.realTime.playback, playback)},
            {u"followers"_s, arrayOf(state.followers, thingKey)},
            {u"contacts"_s, arrayOf(state.realTime.contacts, contact)},
            {u"layers"_s, arrayOf(state.layers, layer)},
            {u"restacks"_s, state.restacks},
            {u"sounds"_s, arrayOf(state.sounds, sound)},
            {u"volume"_s, state.volume},
        };
    };
    const QJsonObject written = write(m_state);
    return written == write({}) ? QJsonObject() : written;
}

QJsonObject SaveWriter::pending(const State::Pending &pending) const
{
    QJsonObject picks;
    for (const auto &[prototype, picked] : pending.bindings.picks)
        picks[text(m_story.prototypes[prototype].model.id)] =
            arrayOf(picked, [this](ThingId thing) { return key(thing); });
    return {{u"key"_s, text(m_story.marks[pending.mark].key)},
            {u"due"_s, toJson(pending.due)},
            {u"self"_s, key(pending.bindings.self)},
            {u"used"_s, key(pending.bindings.used)},
            {u"picks"_s, picks}};
}

} // namespace

QJsonObject save::writeGame(const LoadedStory &story, const State &state, Things things)
{
    return SaveWriter(story, state, things).write();
}

QJsonObject saveState(const LoadedStory &story, const State &state)
{
    const auto idOf = [](const Location &location) { return text(location.id); };
    return {
        {u"latchkeySave"_s, saveFormat},
        {u"story"_s, QJsonObject{{u"id"_s, text(story.story.config.id)},
                                 {u"title"_s, writtenTitle(story)},
                                 {u"locations"_s, arrayOf(story.story.locations, idOf)},
                                 {u"texts"_s, save::toJson(sketchOfTexts(story.document))},
                                 {u"outline"_s, save::toJson(*story.story.outline)}}},
        {u"game"_s, save::writeGame(story, state, save::Things::All)},
    };
}

} // namespace latchkey

#include "format/save/savereader.h"

#include "format/save/format1.h"
#include "format/tr.h"
#include "play/world.h"

#include <algorithm>

namespace latchkey::save {

using format::Tr;
using namespace Qt::StringLiterals;

void SaveReader::readMarks(const Field &game)
{
    const auto condition = [this](const Field &key) {
        const MarkId found = mark(key);
        if (!found)
            m_notes += Tr::tr("The story no longer has the condition '%1'.").arg(excerpt(key.text()));
        return found;
    };
    for (const Field &key : game[u"reached"].elements()) {
        if (const MarkId reached = condition(key))
            m_state.reachedLastTurn.insert(reached);
    }
    for (const Field &entry : game[u"timers"].elements()) {
        if (const MarkId timer = condition(entry[u"key"]))
            m_state.timers[timer] = {entry[u"lastFired"].amount(), entry[u"interval"].amount()};
    }
    for (const Field &key : game[u"chosen"].elements()) {
        if (const MarkId choice = mark(key))
            m_state.chosen.insert(choice);
        else
            m_notes += Tr::tr("The story no longer has the choice '%1'.").arg(excerpt(key.text()));
    }

    for (const Field &entry : game[u"waits"].elements())
        readWait(entry);
    std::ranges::stable_sort(m_state.pending, {}, &State::Pending::due);

    const QHash<QString, MenuId> menus = indexBy(m_story.menus, &Menu::key);
    for (const Field &entry : game[u"menus"].elements()) {
        if (const MenuId menu = menus.value(m_renamings.key(entry[u"key"].text())))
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
    MarkId wait = mark(entry[u"key"]);
    if (m_isFormat1 && wait && m_story.marks[wait].body)
        wait = correctedWait(m_story, wait, thing(entry[u"self"]));
    if (!wait || !m_story.marks[wait].body) {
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
    m_state.pending.push_back({wait, entry[u"due"].amount(), std::move(bindings)});
}

// What is about things or marks that are gone is only passing, and so is dropped without a note.
void SaveReader::readLive(const Field &live)
{
    m_state.destination = location(live[u"destination"]);
    m_state.restacks = live[u"restacks"].amount();
    m_state.volume = std::min(live[u"volume"].amount(), 1.0);
    readPointer(live[u"pointer"]);
    for (const Field &entry : live[u"playback"].elements())
        m_state.realTime.playback[thing(entry[u"key"])] = {
            entry[u"elapsed"].amount(), entry[u"laps"].amount(), entry[u"backwards"].flag()};
    for (const Field &key : live[u"followers"].elements())
        m_state.followers.insert(thing(key));
    m_state.realTime.playback.erase(ThingId{});
    m_state.followers.erase(ThingId{});
    for (const Field &entry : live[u"contacts"].elements()) {
        const RealTimeState::Contact contact{mark(entry[u"key"]), thing(entry[u"thing"]),
                                             thing(entry[u"other"])};
        if (contact.mark && contact.thing && contact.other)
            m_state.realTime.contacts.insert(contact);
    }
    for (const Field &entry : live[u"layers"].elements())
        readLayer(entry);
    for (const Field &entry : live[u"sounds"].elements()) {
        if (const std::optional<std::string> sound = file(entry[u"file"].text()))
            m_state.sounds.push_back({*sound, entry[u"channel"].text().toStdString(),
                                      std::min(entry[u"volume"].amount(), 1.0), entry[u"end"].amount()});
    }
}

void SaveReader::readPointer(const Field &saved)
{
    using Phase = RealTimeState::Pointer::Phase;
    const double phase = saved[u"phase"].amount();
    if (phase > static_cast<int>(Phase::DownOnControl))
        throw Damage{u"phase"_s};
    const double tapTime = saved[u"tapTime"].number();
    m_state.realTime.pointer = {.at = {saved[u"x"].number(), saved[u"y"].number()},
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

} // namespace latchkey::save

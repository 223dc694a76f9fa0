#include "save/restore.h"

#include "play/walking/company.h"
#include "save/format1.h"
#include "save/namematcher.h"

namespace latchkey {

namespace save {

namespace {

class Restorer
{
public:
    Restorer(const PortableGame &game, const Edition &edition, EarlierStory earlier)
        : m_game(game)
        , m_story(edition.story)
        , m_isFormat1(earlier.outline == nullptr)
        , m_names(game, edition, earlier)
        , m_state(State::initial(m_story))
    {}

    [[nodiscard]] Restored run();

private:
    /// What an index of the portable game means in the story.
    template <typename Row>
    [[nodiscard]] Index<Row> find(Index<Row> saved) const
    {
        if constexpr (std::is_same_v<Row, Mark>) {
            if (const auto wait = m_waits.find(saved); wait != m_waits.end())
                return wait->second;
        }
        return saved ? m_names.find<Row>(m_game.keyOf(saved)) : saved;
    }

    void restoreThing(const PortableGame::Thing &saved);
    [[nodiscard]] ThingId create(const PortableGame::Thing &saved, PrototypeId prototype);
    void restoreProperty(const std::string &key, ThingId thing, const std::string &name, const Value &value);
    void restoreVariable(const std::string &key, const Value &value);
    void restoreGroup(const std::string &id, bool isActive);
    void restoreLayer(const PortableGame::Rows::Layer &saved);
    void findWaits();
    void restoreRest();
    void restoreWalkers();
    void restoreInventory();
    void restoreScenery();
    void restoreSounds();
    void noteLostMarks();

    const PortableGame &m_game;
    const Story &m_story;
    const bool m_isFormat1;
    NameMatcher m_names;
    std::unordered_map<MarkId, MarkId> m_waits;
    State m_state;
};

Restored Restorer::run()
{
    for (const PortableGame::Thing &thing : m_game.rows.things)
        restoreThing(thing);
    findWaits();
    restoreRest();
    restoreWalkers();
    restoreInventory();
    restoreScenery();
    for (const auto &[key, value] : m_game.rows.variables)
        restoreVariable(key, value);
    for (const auto &[id, isActive] : m_game.rows.groups)
        restoreGroup(id, isActive);
    for (const PortableGame::Rows::Layer &layer : m_game.rows.layers)
        restoreLayer(layer);
    noteLostMarks();
    restoreSounds();

    while (World(m_story, m_state).isMenuSpent())
        m_state.menus.pop_back();
    return {std::move(m_state), m_names.notes()};
}

void Restorer::restoreThing(const PortableGame::Thing &saved)
{
    const ThingId thing = saved.prototype ? create(saved, m_names.find<Prototype>(*saved.prototype))
                                          : m_names.find<Thing>(saved.key);
    if (!thing) {
        m_names.note(Message::tr("The story no longer has '%1'."), saved.key);
        return;
    }
    m_names.claim(saved.key, thing);
    for (const auto &[flag, field] : savedFlags) {
        if (const std::optional<bool> isSet = saved.*field)
            m_state.flags[thing].set(flag, *isSet);
    }
    if (saved.states) {
        for (const auto &[name, value] : *saved.states)
            restoreProperty(saved.key, thing, name, value);
    }
}

ThingId Restorer::create(const PortableGame::Thing &saved, PrototypeId prototype)
{
    if (!prototype)
        return {};
    const Thing &model = m_story.prototypes[prototype].model;
    const LocationId home = m_names.find<Location>(saved.location.value_or(std::string()));
    const bool hasLeftHome = model.follows || saved.taken.has_value();
    if (!home && !hasLeftHome)
        return {};

    const std::size_t number = numberAfter(saved.key, '#');
    const LocationId here = find(m_game.rest.location);
    m_state.created.resize(number);
    m_state.created.back() = {prototype, home ? home : (here ? here : m_story.config.start)};
    m_state.flags.resize(m_story.things.size() + number - 1);
    return m_state.flags.add(model.flags);
}

void Restorer::restoreProperty(const std::string &key, ThingId thing, const std::string &name,
                               const Value &value)
{
    const PropertyId property = m_names.find<Property>(name);
    if (!property
        || m_story.initialValue(World(m_story, m_state).definition(thing), property).type() != value.type())
        m_names.note(Message::tr("'%1' no longer has the state '%2'."), key, name);
    else if (property != Property::picture && property != Property::icon)
        m_state.properties[{thing, property}] = value;
    else if (const std::optional<std::string> picture = m_names.file(value.toText()))
        m_state.properties[{thing, property}] = *picture;
}

void Restorer::restoreVariable(const std::string &key, const Value &value)
{
    const VariableId id = m_names.find<Variable>(key);
    if (!id)
        m_names.note(Message::tr("The story no longer has the variable '%1'."), key);
    else if (m_story.variables[id].constant || m_story.variables[id].initial.type() != value.type())
        m_names.note(Message::tr("The variable '%1' has changed its kind, and starts afresh."), key);
    else
        m_state.variables[id] = value;
}

void Restorer::restoreGroup(const std::string &id, bool isActive)
{
    const GroupId group = m_names.find<Group>(id);
    if (!group)
        m_names.note(Message::tr("The story no longer has the group '%1'."), id);
    else if (isActive)
        m_state.inactiveGroups.erase(group);
    else
        m_state.inactiveGroups.insert(group);
}

void Restorer::restoreLayer(const PortableGame::Rows::Layer &saved)
{
    const LocationId location = m_names.find<Location>(saved.location);
    if (!location)
        return;
    const std::vector<Layer> &layers = m_story.locations[location].layers;
    if (const auto found = std::ranges::find(layers, saved.layer, &Layer::id); found != layers.end())
        m_state.layers[{location, found - layers.begin()}] = {saved.visible, saved.opacity};
}

// The key of a wait may now be that of another kind of mark.
void Restorer::findWaits()
{
    for (const State::Pending &saved : m_game.rest.pending) {
        MarkId wait = find(saved.mark);
        if (wait && !m_story.marks[wait].body)
            wait = {};
        m_waits[saved.mark] =
            wait && m_isFormat1 ? correctedWait(m_story, wait, find(saved.bindings.self)) : wait;
    }
}

// What refers to something that is gone is dropped here. Only losses that a player would notice get a note.
void Restorer::restoreRest()
{
    State state = m_game.rest;
    replaceIndices(state, [this](auto saved) { return this->find(saved); });
    rowFieldsOf(state) = rowFieldsOf(m_state);
    m_state = std::move(state);

    if (!m_state.location)
        m_state.location = m_story.config.start;
    if (!m_state.ended)
        m_state.ending = {};
    std::ranges::stable_sort(m_state.pending, {}, &State::Pending::due);
    std::erase_if(m_state.realTime.contacts,
                  [](const RealTimeState::Contact &it) { return !it.thing || !it.other; });
    for (const auto &[thing, attachment] : std::exchange(m_state.attachments, {})) {
        if (!World(m_story, m_state).isWalker(thing))
            m_state.setAttachment(m_story, thing, attachment);
    }
}

// The hero is where the player is, and on the floor, however the story has changed.
void Restorer::restoreWalkers()
{
    const World world(m_story, m_state);
    if (!m_story.config.hero || !world.isWalker(m_state.hero) || m_state.hero == m_story.config.hero)
        m_state.hero = {};
    for (auto [walker, whereabouts] : std::exchange(m_state.walkers, {})) {
        if (!world.isWalker(walker))
            continue;
        if (!whereabouts.location)
            whereabouts.location = world.home(walker);
        if (!world.isWalker(whereabouts.leader))
            whereabouts.leader = {};
        if (whereabouts.facing > Direction::UpRight)
            whereabouts.facing = Direction::Down;
        m_state.setWhereabouts(m_story, walker, whereabouts);
    }
    if (world.hero() && world.home(world.hero()) != m_state.location)
        putWalker(m_story, m_state, world.hero(), m_state.location, std::nullopt);
    settleWalkers(m_story, m_state);
}

// If the story no longer has the walker who held an item, the item goes to the player.
void Restorer::restoreInventory()
{
    const World world(m_story, m_state);
    for (const State::Stowed &stowed : std::exchange(m_state.stowed, {})) {
        if (!world.isWalker(stowed.holder) || stowed.holder == world.hero() || !world.hero()) {
            m_state.inventory.push_back(stowed.item);
        } else if (world.definition(stowed.item).kind == ThingKind::Item && !world.holderOf(stowed.item)
                   && std::ranges::count(m_state.inventory, stowed.item) == 0) {
            m_state.flags[stowed.item].set(Flag::Taken);
            m_state.stowed.push_back(stowed);
        }
    }
    for (const ThingId item : std::exchange(m_state.inventory, {})) {
        if (world.isHeld(item) || world.definition(item).kind != ThingKind::Item)
            continue;
        m_state.flags[item].set(Flag::Carried);
        m_state.flags[item].set(Flag::Taken);
        m_state.inventory.push_back(item);
    }
}

void Restorer::restoreScenery()
{
    for (const auto &[part, saved] : std::exchange(m_state.scenery, {})) {
        if (const std::optional<std::string> file = m_names.file(saved))
            m_state.scenery[part] = *file;
    }
}

void Restorer::restoreSounds()
{
    for (const State::Sound &sound : std::exchange(m_state.sounds, {})) {
        if (const std::optional<std::string> file = m_names.file(sound.file))
            m_state.sounds.push_back({*file, lowerCase(sound.channel), sound.volume, sound.end});
    }
}

void Restorer::noteLostMarks()
{
    const auto noteLost = [this](const auto &entries, auto indexOf, const Message &sentence) {
        for (const auto &entry : entries) {
            if (const auto saved = std::invoke(indexOf, entry); !this->find(saved))
                m_names.note(sentence, m_game.keyOf(saved));
        }
    };
    const State &saved = m_game.rest;
    const Message lostCondition = Message::tr("The story no longer has the condition '%1'.");
    noteLost(saved.reachedLastTurn, std::identity(), lostCondition);
    noteLost(saved.timers, [](const auto &timer) { return timer.first; }, lostCondition);
    noteLost(saved.chosen, std::identity(), Message::tr("The story no longer has the choice '%1'."));
    noteLost(saved.pending, &State::Pending::mark, Message::tr("The story no longer has the wait '%1'."));
    noteLost(saved.menus, &State::OpenMenu::menu, Message::tr("The story no longer has the dialogue '%1'."));
}

} // namespace

Restored attach(const PortableGame &game, const Edition &edition, EarlierStory earlier)
{
    return Restorer(game, edition, earlier).run();
}

} // namespace save

Restored carryOver(const Story &from, const State &state, const Edition &to)
{
    const save::ThingKeys things(from);
    return save::attach(save::detach({from, state}, save::Things::Changed), to,
                        {from.outline.get(), &things});
}

} // namespace latchkey

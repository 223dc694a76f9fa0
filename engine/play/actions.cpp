#include "play/interpreter.h"

#include <algorithm>

namespace latchkey {

void Interpreter::forEach(const ThingRef &things, const std::function<void(ThingId)> &change)
{
    if (things.kind != ThingRef::Kind::Picked) {
        if (const ThingId thing = m_scope.one(things))
            change(thing);
        return;
    }
    // Pinning the pick keeps expressions on the same list while the action changes what is present.
    const std::vector<ThingId> picked = m_scope.all(things);
    const Rebind bound(m_scope.bindings, m_scope.bindings);
    m_scope.bindings.picks[things.prototype] = picked;
    spend(picked.size());
    for (std::size_t index = 0; index < picked.size() && !m_state.ended; ++index) {
        const Rebind position(m_scope.position, index);
        change(picked[index]);
    }
}

Interpreter::Flow Interpreter::perform(const action::Require &action)
{
    const Condition &required = action.condition;
    if (holds(required))
        return Flow::Next;
    say(required.falseMessage);
    return required.is<condition::Uses>() && required.falseMessage.empty() ? Flow::WrongItem : Flow::Stop;
}

Interpreter::Flow Interpreter::perform(const action::RunBlock &action)
{
    return runBlock(m_story.blocks[action.block], m_branchTaken);
}

Interpreter::Flow Interpreter::perform(const action::Call &action)
{
    const Flow flow = run(action.event);
    return flow == Flow::Suspend ? Flow::Next : flow;
}

Interpreter::Flow Interpreter::perform(const action::Cutscene &action)
{
    present({cue::Cutscene{.begins = true}});
    const Flow flow = run(action.body);
    present({cue::Cutscene{.begins = false}});
    return flow == Flow::Suspend ? Flow::Next : flow;
}

void Interpreter::perform(const action::Print &action)
{
    if (action.text.empty())
        return;
    const ThingId speaker = m_scope.one(action.speaker);
    present({cue::Line{m_evaluator.fill(action.text), speaker,
                       speaker ? world().name(speaker) : std::string(), action.voice}},
            speaker || !action.voice.empty());
}

void Interpreter::perform(const action::PlaySound &action)
{
    present({cue::Sound{action.file}});
}

void Interpreter::perform(const action::EndGame &action)
{
    say(action.text);
    m_state.ended = true;
    m_state.ending = action.ending;
    m_state.menus.clear();
    m_state.pending.clear();
}

// A clue must not change the game, so it draws on a copy of the game's chance, and calls no function.
void Interpreter::perform(const action::Clue &action)
{
    const Rebind chance(m_state.random, m_state.random);
    const Rebind<decltype(Scope::call)> calls(m_scope.call, nullptr);
    if (!m_evaluator.evaluate(action.known).isTrue() && std::ranges::count(m_guesses, m_place) == 0)
        m_guesses.push_back(m_place);
}

void Interpreter::perform(const action::AddToInventory &action)
{
    forEach(action.item, [this](ThingId item) { pickUp(item); });
}

void Interpreter::perform(const action::DropFromInventory &action)
{
    if (const ThingId item = m_scope.carried(action.item))
        discard(item);
}

void Interpreter::perform(const action::ReplaceInInventory &action)
{
    const ThingId oldItem = m_scope.carried(action.oldItem);
    const ThingId newItem = m_scope.one(action.newItem);
    if (!oldItem || !newItem || oldItem == newItem || world().has(newItem, Flag::Removed)
        || world().definition(newItem).kind != ThingKind::Item)
        return;
    if (!world().has(newItem, Flag::Carried)) {
        m_state.inventory.insert(std::ranges::find(m_state.inventory, oldItem), newItem);
        m_state.flags[newItem].set(Flag::Carried);
        m_state.flags[newItem].set(Flag::Taken);
    }
    discard(oldItem);
}

void Interpreter::perform(const action::SetFlag &action)
{
    forEach(action.thing, [&](ThingId thing) {
        if (action.flag == Flag::Removed && !world().has(thing, Flag::Removed)
            && !world().has(thing, Flag::Carried))
            announceLoss(thing);
        m_state.flags[thing].set(action.flag, action.value.value_or(!world().has(thing, action.flag)));
    });
}

void Interpreter::perform(const action::SetVariable &action)
{
    const Type type = m_story.variables[action.variable].initial.type();
    Value value = m_evaluator.evaluate(action.value).convertedTo(type);
    setVariable(action.variable, std::move(value));
}

void Interpreter::perform(const action::SetProperty &action)
{
    forEach(action.thing, [&](ThingId thing) {
        const Value value = m_evaluator.evaluate(action.value);
        if (m_story.config.realTime && action.property == Property::frame)
            showFrame(thing, world().property(thing, Property::pose).toText(), value.toNumber());
        else if (m_story.config.realTime && action.property == Property::pose)
            showFrame(thing, value.toText(), world().number(thing, Property::frame));
        else
            setProperty(thing, action.property, value);
    });
}

void Interpreter::perform(const action::SetText &action)
{
    forEach(action.label,
            [&](ThingId label) { setProperty(label, Property::text, m_evaluator.fill(action.text)); });
}

void Interpreter::perform(const action::SetScenery &action)
{
    const std::pair key(action.location ? action.location : m_state.location, action.part);
    m_state.scenery.erase(key);
    if (world().scenery(key.first, key.second) != action.file)
        m_state.scenery[key] = action.file;
}

void Interpreter::perform(const action::SetGroupActive &action)
{
    if (action.value.value_or(m_state.inactiveGroups.contains(action.group)))
        m_state.inactiveGroups.erase(action.group);
    else
        m_state.inactiveGroups.insert(action.group);
}

void Interpreter::perform(const action::Move &action)
{
    forEach(action.thing, [&](ThingId thing) {
        const Point from{world().number(thing, Property::x), world().number(thing, Property::y)};
        const Point to{action.x ? m_evaluator.number(*action.x) : from.x,
                       action.y ? m_evaluator.number(*action.y) : from.y};
        setProperty(thing, Property::x, to.x);
        setProperty(thing, Property::y, to.y);
        if (action.seconds > 0)
            present({cue::Glide{thing, from, action.seconds, action.easing}}, true);
    });
}

void Interpreter::perform(const action::Include &action)
{
    runSheet(action.sheet);
}

void Interpreter::perform(const action::ResetVariable &action)
{
    m_state.variables[action.variable] = m_story.variables[action.variable].initial;
}

void Interpreter::perform(const action::Reset &action)
{
    const State initial = State::initial(m_story);
    spend(m_story.things.size() / 100);
    if (action.part == action::Reset::Part::Groups) {
        m_state.inactiveGroups = initial.inactiveGroups;
        return;
    }
    for (const VariableId id : m_story.variables.ids()) {
        if (m_story.variables[id].scope == Variable::Scope::Global)
            m_state.variables[id] = initial.variables[id];
    }
}

void Interpreter::perform(const action::StopLoop & /*action*/)
{
    if (!m_scope.loops.empty())
        m_scope.loops.back().stopped = true;
}

// A menu that is open already is returned to, so that a dialogue which goes in circles stays finite.
void Interpreter::perform(const action::OfferChoices &action)
{
    std::vector<State::OpenMenu> &menus = m_state.menus;
    menus.erase(std::ranges::find(menus, action.menu, &State::OpenMenu::menu), menus.end());
    menus.push_back({action.menu, m_scope.bindings.self});
}

void Interpreter::perform(const action::Pause &action)
{
    present({cue::Pause{action.seconds}}, true);
}

void Interpreter::perform(const action::ShowPicture &action)
{
    present(
        {cue::Still{action.picture, m_evaluator.fill(action.caption), action.seconds, action.fadeSeconds}},
        true);
}

void Interpreter::perform(const action::Fade &action)
{
    present({cue::Fade{action.out, action.seconds}}, true);
}

void Interpreter::setProperty(ThingId thing, PropertyId property, const Value &value)
{
    const Value &initial = m_story.initialValue(world().definition(thing), property);
    Value converted = value.convertedTo(initial.type());
    // An empty name or text is kept, because it replaces the written one.
    if (converted == initial && property != Property::name && property != Property::text)
        m_state.properties.erase({thing, property});
    else
        m_state.properties[{thing, property}] = std::move(converted);
}

void Interpreter::drop(ThingId item)
{
    if (world().has(item, Flag::Carried))
        std::erase(m_state.inventory, item);
    m_state.flags[item].set(Flag::Carried, false);
}

/// A dropped item can be given again, unless it was removed while the player carried it.
void Interpreter::discard(ThingId item)
{
    if (world().has(item, Flag::Removed))
        announceLoss(item);
    drop(item);
}

} // namespace latchkey

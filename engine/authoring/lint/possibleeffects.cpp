#include "lint/possibleeffects.h"

namespace latchkey::linting {

namespace {

bool affectsOutline(PropertyId property)
{
    return property <= Property::angle || property == Property::picture || property == Property::pose;
}

} // namespace

PossibleEffects::Targets::Targets(const Story &story)
    : things(story.things)
    , prototypes(story.prototypes)
{}

void PossibleEffects::Targets::add(const ThingRef &ref)
{
    things.insert(ref.thing);
    prototypes.insert(ref.prototype);
    self |= ref.kind == ThingRef::Kind::Self;
}

void PossibleEffects::Targets::addMembersOfFamilies(const Story &story)
{
    for (const PrototypeId family : story.prototypes.ids()) {
        if (!prototypes.contains(family))
            continue;
        for (const PrototypeId member : story.prototypes[family].members)
            prototypes.insert(member);
    }
}

PossibleEffects::PossibleEffects(const Story &story)
    : m_story(story)
    , m_shown(story)
    , m_given(story)
    , m_madeTakeable(story)
    , m_moved(story)
    , m_madeDraggable(story)
{
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions)
            read(action);
    }
    for (Targets *targets : {&m_shown, &m_given, &m_madeTakeable, &m_moved, &m_madeDraggable})
        targets->addMembersOfFamilies(story);
}

void PossibleEffects::read(const Action &action)
{
    m_given.add(givenBy(action));
    if (const auto *flag = std::get_if<action::SetFlag>(&action.effect)) {
        if (flag->flag == Flag::Visible && flag->value.value_or(true))
            m_shown.add(flag->thing);
    } else if (const auto *set = std::get_if<action::SetProperty>(&action.effect)) {
        if (set->property == Property::take)
            m_madeTakeable.add(set->thing);
        else if (set->property == Property::draggable)
            m_madeDraggable.add(set->thing);
        else if (affectsOutline(set->property))
            m_moved.add(set->thing);
    } else if (const auto *move = std::get_if<action::Move>(&action.effect)) {
        m_moved.add(move->thing);
    } else if (const auto *attach = std::get_if<action::Attach>(&action.effect)) {
        m_moved.add(attach->thing);
    }
    m_scrolls |= std::holds_alternative<action::Scroll>(action.effect);
}

bool PossibleEffects::covers(const Targets &targets, ThingId id) const
{
    const Thing &thing = m_story.things[id];
    // A command can only be aimed at what is in the scene, but an instance's scripts run without one.
    const bool canBeSelf = thing.prototype || thing.flags.has(Flag::Visible) || m_shown.things.contains(id);
    return targets.things.contains(id) || targets.prototypes.contains(thing.prototype)
           || (targets.self && canBeSelf);
}

bool PossibleEffects::canBeInScene(ThingId thing) const
{
    return m_story.things[thing].flags.has(Flag::Visible) || covers(m_shown, thing);
}

bool PossibleEffects::canMove(ThingId thing) const
{
    return m_scrolls || m_story.things[thing].attachment.carrier || covers(m_moved, thing);
}

bool PossibleEffects::canBeDragged(ThingId thing) const
{
    const Thing &item = m_story.things[thing];
    return m_story.allowsDragging(item.kind)
           && (m_story.initialValue(item, Property::draggable).isTrue() || covers(m_madeDraggable, thing));
}

bool PossibleEffects::canBeCarried(ThingId thing) const
{
    const Thing &item = m_story.things[thing];
    const bool canBeTaken =
        m_story.initialValue(item, Property::take).isTrue() || covers(m_madeTakeable, thing);
    return item.kind == ThingKind::Item && (canBeGiven(thing) || (canBeTaken && canBeInScene(thing)));
}

} // namespace latchkey::linting

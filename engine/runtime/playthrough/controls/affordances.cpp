#include "playthrough/controls/affordances.h"

#include "model/controlflow.h"
#include "model/hasaction.h"
#include "model/overloaded.h"
#include "play/scope.h"
#include "play/step.h"

#include <algorithm>
#include <set>

namespace latchkey::playthrough {

namespace {

bool fillsInventory(const Action &action)
{
    return std::visit(Overloaded{[](const action::AddToInventory &) { return true; },
                                 [](const action::Create &it) { return it.carried; },
                                 [](const action::SetProperty &it) { return it.property == Property::take; },
                                 [](const auto &) { return false; }},
                      action.effect);
}

bool isTrueOfAnyThing(const Story &story, PropertyId property)
{
    const auto isTrue = [&](const Thing &thing) { return story.initialValue(thing, property).isTrue(); };
    return std::ranges::any_of(story.things, isTrue)
           || std::ranges::any_of(story.prototypes, isTrue, &Prototype::model);
}

/// Whether \a bodies, or any that they run, may go to a location, whatever their conditions say.
bool mayLeave(const Story &story, const std::vector<BodyId> &bodies)
{
    FlowWalk walk(story);
    for (const BodyId body : bodies)
        walk.add(body);
    bool leaves = false;
    walk.run([&](const Action &action, bool /*isGuarded*/) {
        leaves |= std::holds_alternative<action::Goto>(action.effect)
                  || (std::holds_alternative<action::Put>(action.effect) && destinationOf(story, action));
        // A dialogue takes another click, and an included sheet is not about this one.
        return !leaves && !std::holds_alternative<action::OfferChoices>(action.effect)
               && !std::holds_alternative<action::Include>(action.effect);
    });
    return leaves;
}

} // namespace

Affordances::Affordances(const Story &story)
    : m_triggers(triggersOf(story))
    , m_hasInventory(isTrueOfAnyThing(story, Property::take) || hasAction(story, fillsInventory))
{
    const auto talks = [](const Thing &thing) { return static_cast<bool>(thing.event(Verb::talk)); };
    m_hasTalk =
        std::ranges::any_of(story.things, talks)
        || std::ranges::any_of(story.prototypes,
                               [&](const Prototype &it) { return it.isMob || talks(it.model); })
        || std::ranges::any_of(m_triggers, [](const StoryTrigger &it) { return it.on->verb == Verb::talk; });
    m_wantsEveryClick = story.config.realTime || std::ranges::any_of(m_triggers, [](const StoryTrigger &it) {
                            return it.on->verb == Verb::click && !it.on->target;
                        });
}

std::vector<BodyId> Affordances::handlers(const World &world, ThingId thing, VerbId verb) const
{
    std::vector<BodyId> bodies;
    if (const BodyId event = world.eventFor(thing, verb))
        bodies.push_back(event);
    const Scope scope(world);
    for (const StoryTrigger &trigger : m_triggers) {
        const bool fits =
            trigger.on->target ? scope.matches(trigger.on->target, thing) : verb >= Verb::firstCustom;
        if (trigger.on->verb == verb && fits)
            bodies.push_back(trigger.body);
    }
    return bodies;
}

bool Affordances::answers(const World &world, ThingId thing, VerbId verb) const
{
    return !handlers(world, thing, verb).empty();
}

std::vector<VerbId> Affordances::ownVerbs(const World &world, ThingId thing) const
{
    std::vector<VerbId> verbs;
    for (VerbId verb = Verb::firstCustom; world.story().verbs.contains(verb); ++verb.value) {
        if (answers(world, thing, verb))
            verbs.push_back(verb);
    }
    return verbs;
}

VerbId Affordances::plainVerb(const World &world, ThingId thing) const
{
    const bool talks = !m_wantsEveryClick && answers(world, thing, Verb::talk)
                       && !answers(world, thing, Verb::click) && !world.canBeTaken(thing);
    return talks ? Verb::talk : Verb::click;
}

Cursor Affordances::cursor(const World &world, ThingId thing) const
{
    const Thing &definition = world.definition(thing);
    if (definition.kind == ThingKind::Zone)
        return mayLeave(world.story(), {definition.event(Verb::enter)}) ? Cursor::Exit : Cursor::Automatic;
    if (definition.cursor != Cursor::Automatic || definition.secret)
        return definition.cursor;
    if (mayLeave(world.story(), handlers(world, thing, Verb::click)))
        return Cursor::Exit;
    constexpr std::array verbs{Verb::click, Verb::take,  Verb::use, Verb::useWith,
                               Verb::open,  Verb::close, Verb::talk};
    const bool isOfUse =
        world.canBeTaken(thing) || world.canBeDragged(thing) || !ownVerbs(world, thing).empty()
        || std::ranges::any_of(verbs, [&](VerbId verb) { return answers(world, thing, verb); });
    return isOfUse ? Cursor::Hand : Cursor::Automatic;
}

bool hasThingsToDrag(const Story &story)
{
    return isTrueOfAnyThing(story, Property::draggable) || hasAction(story, [](const Action &action) {
               const auto *set = std::get_if<action::SetProperty>(&action.effect);
               return set && set->property == Property::draggable;
           });
}

bool isTurnWorthPassing(const World &world)
{
    const Story &story = world.story();
    const State &state = world.state();
    const bool mayChange =
        story.locations[state.location].sheet || !state.reachedLastTurn.empty() || !state.pending.empty();
    return mayChange && !story.config.realTime && step(story, state, passingTurn(story)).state != state;
}

} // namespace latchkey::playthrough

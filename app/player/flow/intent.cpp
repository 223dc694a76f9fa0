#include "player/flow/intent.h"

#include "player/flow/verbs.h"

namespace latchkey::player {

Intent::Intent(Presenter &presenter)
    : m_presenter(presenter)
{
    connect(&presenter, &Presenter::momentChanged, this, &Intent::followMoment);
    connect(&presenter, &Presenter::phaseChanged, this, [this] {
        if (m_item && !canAct())
            cancel();
    });
}

bool Intent::canAct() const
{
    return moment() && !isWaiting() && !moment().state->ended && moment().state->menus.empty();
}

void Intent::followMoment()
{
    const bool isNewStory = std::exchange(m_story, moment().story) != moment().story;
    const bool hasMoved = std::exchange(m_location, moment().state->location) != moment().state->location;
    if (isNewStory)
        m_affordances = Affordances(m_story->story);
    if (isNewStory || (m_item && (hasMoved || !moment().carries(m_item))))
        cancel();
}

void Intent::arm(VerbId verb)
{
    m_verb = verb;
    m_item = {};
    emit changed();
}

void Intent::hold(ThingId item)
{
    if (!canAct() || !moment().carries(item))
        return;
    m_verb = Verb::useWith;
    m_item = item;
    emit changed();
}

void Intent::activate(ThingId thing, std::optional<Point> point)
{
    if (isWaiting()) {
        m_presenter.advance();
        return;
    }
    if (!canAct())
        return;
    point = m_affordances.wantsEveryClick() ? point : std::nullopt;
    if (!moment().reaches(thing)) {
        if (m_verb)
            cancel();
        else if (point)
            send({.verb = Verb::click, .point = point});
    } else if (m_verb) {
        apply(m_verb, thing);
    } else if (needsVerbMenu(thing)) {
        emit verbsWanted(thing);
    } else {
        send({.verb = m_affordances.plainVerb(moment().world(), thing), .target = thing, .point = point});
    }
}

void Intent::apply(VerbId verb, ThingId thing)
{
    if (!canAct() || !moment().reaches(thing))
        return;
    if (verb != Verb::useWith)
        send({.verb = verb, .target = thing});
    else if (!m_item)
        hold(thing);
    else if (m_item == thing)
        cancel();
    else
        send({.verb = verb, .target = thing, .item = m_item});
}

// Without an Actions box, there is no other way for a mouse to give these verbs.
bool Intent::needsVerbMenu(ThingId thing) const
{
    const World world = moment().world();
    const auto answers = [&](VerbId verb) { return m_affordances.answers(world, thing, verb); };
    if (world.story().config.theme.actionsBox || m_affordances.wantsEveryClick() || answers(Verb::click)
        || (world.canBeTaken(thing) && world.isInScene(thing)))
        return false;
    return std::ranges::any_of(std::array{Verb::take, Verb::use, Verb::open, Verb::close}, answers)
           || !m_affordances.ownVerbs(world, thing).empty();
}

void Intent::send(const command::Act &act)
{
    cancel();
    emit commanded(act);
}

QString Intent::describe(ThingId thing) const
{
    if (!canAct())
        return {};
    const World world = moment().world();
    if (!moment().reaches(thing) || thing == m_item
        || (world.isInScene(thing) && world.definition(thing).secret))
        thing = {};
    if (m_verb == Verb::useWith && !m_item)
        return sentenceOf(world, {.verb = m_verb, .item = moment().carries(thing) ? thing : ThingId{}});
    if (m_verb)
        return sentenceOf(world, {.verb = m_verb, .target = thing, .item = m_item});
    if (thing && m_affordances.plainVerb(world, thing) == Verb::talk)
        return sentenceOf(world, {.verb = Verb::talk, .target = thing});
    return thing ? moment().name(thing) : QString();
}

} // namespace latchkey::player

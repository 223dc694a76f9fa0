#include "playthrough/controls/intent.h"

#include "play/placement.h"
#include "play/walking/ground.h"
#include "playthrough/controls/verbs.h"

namespace latchkey::playthrough {

bool Intent::canAct() const
{
    return !isWaiting() && !shown().state->ended && shown().state->menus.empty();
}

void Intent::follow()
{
    const bool isNewStory = std::exchange(m_edition, shown().edition) != shown().edition;
    const bool hasMoved = std::exchange(m_location, shown().state->location) != shown().state->location;
    if (isNewStory)
        m_affordances = Affordances(m_edition->story);
    if (isNewStory
        || (m_item && (hasMoved || !canHold(m_item) || shown().carries(m_item) != (m_verb == Verb::useWith))))
        cancel();
}

void Intent::select(VerbId verb)
{
    m_verb = shown().edition->story.verbs.contains(verb) && Verb::isPlayers(verb) ? verb : VerbId{};
    m_item = {};
}

void Intent::hold(ThingId item)
{
    if (canHold(item)) {
        m_verb = shown().carries(item) ? Verb::useWith : Verb::dragTo;
        m_item = item;
    }
}

bool Intent::canHold(ThingId item) const
{
    return canAct() && shown().reaches(item) && (shown().carries(item) || shown().world().canBeDragged(item));
}

// In real time, a thing may be dropped anywhere. Only what waits for a drag counts as a target there.
bool Intent::takesDrop(ThingId target) const
{
    const World world = shown().world();
    return shown().reaches(target) && target != m_item && world.isInScene(target)
           && (!world.story().config.realTime || m_affordances.answers(world, target, Verb::dragTo));
}

void Intent::drop(ThingId target, Point offset)
{
    const World world = shown().world();
    if (takesDrop(target))
        send({.verb = Verb::dragTo, .target = target, .item = m_item});
    else if (world.story().config.realTime && offset != Point())
        send({.verb = Verb::dragTo, .item = m_item, .point = world.position(m_item) + offset});
    else
        cancel();
}

void Intent::activate(ThingId thing, std::optional<Point> point, std::optional<Point> screen)
{
    if (isWaiting()) {
        m_presenter.endCue();
        return;
    }
    if (!canAct())
        return;

    if (m_verb == Verb::dragTo && point) {
        drop(thing, *point - shownCentreOf(shown().world(), m_item));
    } else if (!shown().reaches(thing)) {
        if (m_verb)
            cancel();
        else if (point && m_affordances.wantsEveryClick())
            send({.verb = Verb::click, .point = point});
        else if (point && shown().world().canWalk())
            m_command = command::Walk{*point};
    } else if (m_verb) {
        apply(m_verb, thing);
    } else if (const VerbId verb = verbOfClick(thing); !verb) {
        offerVerbs(thing, screen);
    } else if (Verb::hasItem(verb)) {
        hold(thing);
    } else {
        send(
            {.verb = verb, .target = thing, .point = m_affordances.wantsEveryClick() ? point : std::nullopt});
    }
}

void Intent::apply(VerbId verb, ThingId thing)
{
    if (!canAct() || !verb || !shown().reaches(thing))
        return;
    if (!Verb::hasItem(verb)) {
        send({.verb = verb, .target = thing});
    } else if (!m_item) {
        if (shown().carries(thing) == (verb == Verb::useWith))
            hold(thing);
    } else if (m_item == thing || (m_verb == Verb::dragTo && shown().carries(thing))) {
        cancel();
    } else if (m_verb == Verb::dragTo) {
        drop(thing, shownCentreOf(shown().world(), thing) - shownCentreOf(shown().world(), m_item));
    } else {
        send({.verb = Verb::useWith, .target = thing, .item = m_item});
    }
}

void Intent::offerVerbs(ThingId thing, std::optional<Point> screen)
{
    if (!canAct() || !shown().reaches(thing))
        return;
    const World world = shown().world();
    std::vector<VerbId> verbs{Verb::look, shown().carries(thing) ? Verb::useWith : Verb::take, Verb::use,
                              Verb::open, Verb::close};
    if (m_affordances.hasTalk())
        verbs.push_back(Verb::talk);
    if (world.canBeDragged(thing))
        verbs.push_back(Verb::dragTo);
    std::ranges::copy(m_affordances.ownVerbs(world, thing), std::back_inserter(verbs));

    request::OfferVerbs offer{.thing = thing, .name = world.name(thing), .screen = screen};
    for (const VerbId verb : verbs)
        offer.verbs.push_back(entryOf(world, verb));
    // With a coin, a click is no verb of its own, so what it would do has to be on the coin.
    if (world.story().config.theme.controls == Interface::VerbCoin
        && m_affordances.answers(world, thing, Verb::click)) {
        if (m_affordances.answers(world, thing, Verb::use))
            offer.verbs.push_back({Verb::click, Message::tr("Click"), "verb"});
        else
            std::ranges::find(offer.verbs, Verb::use, &VerbEntry::verb)->verb = Verb::click;
    }
    m_requests.emplace_back(std::move(offer));
}

void Intent::walkInto(ThingId zone)
{
    const World world = shown().world();
    const std::optional<Point> point =
        Ground(world, world.state().location).wayInto(zone, world.position(world.hero()));
    if (isWaiting()) {
        m_presenter.endCue();
    } else if (canAct()) {
        cancel();
        m_command = command::Walk{point.value_or(Rect::around(world.definition(zone).polygon).centre())};
    }
}

/// What a plain click on \a thing means. Absent if the click opens the menu of verbs, because a mouse has no
/// other way to choose one.
VerbId Intent::verbOfClick(ThingId thing) const
{
    const World world = shown().world();
    const Theme &theme = world.story().config.theme;
    const VerbId plain = m_affordances.plainVerb(world, thing);
    const auto answers = [&](VerbId verb) { return m_affordances.answers(world, thing, verb); };
    if (world.canBeDragged(thing) && !answers(Verb::click) && !world.canBeTaken(thing)
        && !world.story().config.realTime)
        return Verb::dragTo;
    if (theme.actionsBox || m_affordances.wantsEveryClick())
        return plain;
    if (theme.controls == Interface::VerbCoin) {
        const bool isExit = answers(Verb::click) && m_affordances.cursor(world, thing) == Cursor::Exit;
        return isExit || world.definition(thing).everyClick ? plain : VerbId{};
    }
    if (answers(Verb::click) || (world.canBeTaken(thing) && world.isInScene(thing)))
        return plain;

    std::vector<VerbId> verbs = m_affordances.ownVerbs(world, thing);
    std::ranges::copy_if(std::array{Verb::take, Verb::use, Verb::open, Verb::close},
                         std::back_inserter(verbs), answers);
    if (theme.controls == Interface::Bars)
        return verbs.empty() ? plain : VerbId{};
    if (shown().carries(thing)) {
        std::erase(verbs, Verb::take);
        verbs.push_back(Verb::useWith);
    }
    if (answers(Verb::talk))
        verbs.push_back(Verb::talk);
    return verbs.empty() ? plain : (verbs.size() == 1 ? verbs.front() : VerbId{});
}

void Intent::send(const command::Act &act)
{
    cancel();
    m_command = act;
}

Message Intent::describe(ThingId thing) const
{
    if (!canAct())
        return {};
    const World world = shown().world();
    if (!shown().reaches(thing) || thing == m_item
        || (world.isInScene(thing) && world.definition(thing).secret))
        thing = {};

    if (m_verb == Verb::useWith && !m_item)
        return sentenceOf(world, {.verb = m_verb, .item = shown().carries(thing) ? thing : ThingId{}});
    if (m_verb)
        return sentenceOf(world, {.verb = m_verb, .target = thing, .item = m_item});
    if (thing && m_affordances.plainVerb(world, thing) == Verb::talk)
        return sentenceOf(world, {.verb = Verb::talk, .target = thing});
    return thing ? world.name(thing) : std::string();
}

Cursor Intent::cursorOver(ThingId thing) const
{
    if (!canAct() || !shown().reaches(thing))
        return Cursor::Automatic;
    const World world = shown().world();
    const bool isAimedAt = m_verb && !world.definition(thing).secret;
    return isAimedAt || shown().carries(thing) ? Cursor::Hand : m_affordances.cursor(world, thing);
}

} // namespace latchkey::playthrough

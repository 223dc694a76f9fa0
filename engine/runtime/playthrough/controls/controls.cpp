#include "playthrough/controls/controls.h"

#include "play/walking/approach.h"
#include "playthrough/controls/verbs.h"
#include "playthrough/viewparts.h"
#include "scene/frames.h"
#include "scene/hittest.h"

namespace latchkey::playthrough {

void Controls::handle(const input::PointerMoved &moved)
{
    const std::optional<input::PointerPlace> &before = m_gestures.place();
    const bool isAtRest = before && moved.place && before->screen == moved.place->screen;
    m_followsKeys = m_followsKeys && isAtRest;
    m_gestures.move(moved.place);
}

void Controls::handle(const input::PointerPressed &pressed)
{
    m_followsKeys = false;
    m_gestures.press(pressed);
}

void Controls::handle(const input::PointerReleased &released)
{
    m_followsKeys = false;
    m_gestures.release(released);
}

void Controls::handle(const input::Focus &focus)
{
    m_focused = focus.thing;
    m_followsKeys = focus.thing && (focus.hasMoved || m_followsKeys);
    if (!focus.hasMoved)
        return;
    if (const Sprite *sprite = m_view.scene.find(focus.thing))
        m_camera.reveal(sprite->box());
    else if (isNamedZone(focus.thing))
        m_camera.reveal(spriteOfZone(m_intent.shown().world(), focus.thing, m_view).box());
}

void Controls::handle(const input::Activate &activate)
{
    if (isNamedZone(activate.thing)) {
        m_intent.walkInto(activate.thing);
        return;
    }
    // In a real-time story a click never starts a drag. Activating does, so that the keyboard can drag too.
    const World world = m_intent.shown().world();
    if (world.story().config.realTime && !m_intent.verb() && m_intent.canDrag(activate.thing)
        && !m_intent.affordances().answers(world, activate.thing, Verb::click)) {
        m_intent.hold(activate.thing);
        return;
    }
    const bool needsPoint = m_intent.affordances().wantsEveryClick() && m_intent.verb() != Verb::dragTo;
    const std::optional<Point> point =
        needsPoint ? pointOn(m_view.scene, *m_pictures, activate.thing) : std::nullopt;
    m_intent.activate(activate.thing,
                      point ? std::optional(*point - Point{m_view.stage.x, m_view.stage.y}) : std::nullopt);
}

void Controls::handle(const input::SelectVerb &select)
{
    m_intent.select(select.verb);
}

void Controls::handle(const input::ApplyVerb &apply)
{
    m_intent.select(apply.verb);
    const VerbId verb = apply.verb == Verb::dragTo ? apply.verb : m_intent.verb();
    m_intent.cancel();
    m_intent.apply(verb, apply.thing);
}

bool Controls::press(char key)
{
    if (key == input::Key::escape)
        return escape();
    if (key == input::Key::enter) {
        if (m_intent.isWaiting())
            m_presenter.endCue();
    } else if (key == input::Key::verbMenu) {
        m_intent.offerVerbs(m_focused);
    } else if (verbOfKey(key) == Verb::dragTo) {
        return drag();
    } else if (const VerbId verb = verbOfKey(key)) {
        giveVerb(verb);
    } else {
        return false;
    }
    return true;
}

bool Controls::escape()
{
    if (m_intent.isWaiting())
        m_presenter.skip();
    else if (m_intent.verb())
        m_intent.cancel();
    else
        return false;
    return true;
}

void Controls::giveVerb(VerbId verb)
{
    if (m_focused && (verb != Verb::useWith || m_intent.item() || m_intent.shown().carries(m_focused)))
        m_intent.apply(verb, m_focused);
    else
        m_intent.select(m_intent.verb() == verb ? VerbId{} : verb);
}

bool Controls::drag()
{
    const ThingId thing = aimedThing() ? aimedThing() : m_focused;
    if (m_intent.verb() == Verb::dragTo)
        m_intent.activate(thing, std::nullopt);
    else if (m_intent.canDrag(thing))
        m_intent.hold(thing);
    else
        return false;
    return true;
}

bool Controls::isNamedZone(ThingId thing) const
{
    return std::ranges::count(namedZonesOf(m_intent.shown().world()), thing) > 0;
}

ThingId Controls::aimedZone() const
{
    const World world = m_intent.shown().world();
    if (!world.canWalk() || !m_intent.canAct() || m_intent.verb())
        return {};
    if (m_followsKeys)
        return isNamedZone(m_focused) ? m_focused : ThingId{};
    const std::optional<Point> point = m_gestures.hovered() ? std::nullopt : m_gestures.stagePoint();
    return point ? Ground(world, world.state().location).zoneAt(*point) : ThingId{};
}

View::Aim Controls::aim() const
{
    const SharedWorld &shown = m_intent.shown();
    // A zone without a name may be a trap, and is not given away.
    if (const ThingId zone = aimedZone(); isNamedZone(zone))
        return {.sentence = shown.world().name(zone),
                .cursor =
                    m_followsKeys ? Cursor::Automatic : m_intent.affordances().cursor(shown.world(), zone)};
    const ThingId item = m_intent.item();
    const ThingId thing = aimedThing();
    const bool isTarget = item && shown.reaches(thing) && !shown.world().definition(thing).secret
                          && (m_intent.verb() != Verb::dragTo || m_intent.takesDrop(thing));
    return {.verb = m_intent.verb(),
            .item = item,
            .itemIcon = item && !m_gestures.isLifting() ? iconOf(shown.world(), item) : std::string(),
            .isDragging = m_gestures.isDragging(),
            .target = isTarget ? thing : ThingId{},
            .sentence = m_intent.describe(thing),
            .cursor = m_intent.cursorOver(m_gestures.hovered())};
}

} // namespace latchkey::playthrough

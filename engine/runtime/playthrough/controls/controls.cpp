#include "playthrough/controls/controls.h"

#include "playthrough/controls/verbs.h"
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
}

void Controls::handle(const input::Activate &activate)
{
    const bool needsPoint = m_intent.affordances().wantsEveryClick();
    m_intent.activate(activate.thing,
                      needsPoint ? pointOn(m_view.scene, *m_pictures, activate.thing) : std::nullopt);
}

void Controls::handle(const input::SelectVerb &select)
{
    m_intent.select(select.verb);
}

void Controls::handle(const input::ApplyVerb &apply)
{
    m_intent.select(apply.verb);
    const VerbId verb = m_intent.verb();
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

View::Aim Controls::aim() const
{
    const SharedWorld &shown = m_intent.shown();
    const ThingId item = m_intent.item();
    const ThingId thing = m_followsKeys ? m_focused : m_gestures.hovered();
    const bool isTarget = item && shown.reaches(thing) && !shown.world().definition(thing).secret;
    return {.verb = m_intent.verb(),
            .item = item,
            .itemIcon = item ? iconOf(shown.world(), item) : std::string(),
            .isDragging = m_gestures.isDragging(),
            .target = isTarget ? thing : ThingId{},
            .sentence = m_intent.describe(thing),
            .cursor = m_intent.cursorOver(m_gestures.hovered())};
}

} // namespace latchkey::playthrough

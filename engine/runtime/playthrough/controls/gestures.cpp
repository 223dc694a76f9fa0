#include "playthrough/controls/gestures.h"

#include "scene/hittest.h"

namespace latchkey::playthrough {

using input::Button;

void Gestures::move(const std::optional<input::PointerPlace> &place)
{
    if (place)
        beginDragIfFar(place->screen);
    if (place && m_press && m_press->isPan)
        m_camera.pan(std::exchange(m_press->place, *place).stage - place->stage);
    m_place = place;
    follow();
}

void Gestures::press(const input::PointerPressed &pressed)
{
    m_isFinger = pressed.isFinger;
    if (isDragging())
        m_intent.cancel();
    m_press.reset();
    m_longPress.stop();
    move(pressed.place);
    if (pressed.isChord)
        return;

    // A drag may follow a click at once; only the click itself must not count twice.
    m_press = {.button = pressed.button,
               .place = pressed.place,
               .thing = m_hovered,
               .grip = pressed.place.stage - restingPlaceOf(m_hovered),
               .clicks = !pressed.isSecondClick || acceptsSecondClick()};
    if (!m_press->clicks && pressed.button == Button::Left)
        m_intent.hurry();
    if (m_isFinger && m_hovered && m_intent.canAct())
        m_longPress.start(m_options.longPressSeconds);
}

void Gestures::release(const input::PointerReleased &released)
{
    m_place = released.place;
    follow();
    if (m_press && m_press->button == released.button)
        finish(Press(*m_press));
    if (m_isFinger)
        move(std::nullopt);
}

void Gestures::finish(const Press &press)
{
    m_press.reset();
    m_longPress.stop();
    if (press.isDrag && m_intent.verb() == Verb::dragTo)
        m_intent.drop(m_hovered, m_place && onStage(*m_place) ? dragOffsetOf(press, *m_place) : Point());
    else if (press.isDrag && m_hovered)
        m_intent.apply(Verb::useWith, m_hovered);
    else if (press.isDrag)
        m_intent.cancel();
    else if (press.clicks)
        click(press);
}

void Gestures::follow()
{
    if (m_press && m_press->isDrag && !isDragging())
        m_press.reset();
    m_hovered = m_place ? thingAt(*m_place) : ThingId{};
}

void Gestures::lift(Scene &scene)
{
    m_restingScene.reset();
    if (!isLifting() || !m_place || !m_press || !m_intent.canHold(m_press->thing))
        return;
    m_restingScene = scene;
    std::vector<ThingId> lifted = m_intent.shown().world().ridersOf(m_press->thing);
    lifted.push_back(m_press->thing);
    const auto rests = [&](const Sprite &sprite) { return std::ranges::count(lifted, sprite.thing) == 0; };
    const Point offset = dragOffsetOf(*m_press, *m_place);
    for (Sprite &sprite : std::ranges::stable_partition(scene.sprites, rests))
        sprite.moveBy(offset);
}

Point Gestures::restingPlaceOf(ThingId thing) const
{
    const Sprite *sprite = restingScene().find(thing);
    return sprite && m_intent.shown().reaches(thing)
               ? m_intent.shown().world().position(thing) + sprite->scroll
               : Point();
}

Point Gestures::dragOffsetOf(const Press &press, const input::PointerPlace &place) const
{
    return place.stage - press.grip - restingPlaceOf(press.thing);
}

void Gestures::advance(double seconds)
{
    if (m_longPress.advance(seconds) && m_press) {
        m_intent.offerVerbs(m_press->thing, m_press->place.screen);
        m_press.reset();
    }
}

void Gestures::beginDragIfFar(Point screen)
{
    if (!m_press || m_press->isDrag || m_press->isPan)
        return;
    // A hand that is still moving when it clicks does not mean to drag the stage.
    constexpr double hastyClick = 3;
    const Point offset = screen - m_press->place.screen;
    if (std::abs(offset.x) + std::abs(offset.y) < m_options.dragDistance)
        return;
    m_longPress.stop();
    if (m_press->button == Button::Left && m_intent.canHold(m_press->thing)) {
        m_intent.hold(m_press->thing);
        m_press->isDrag = true;
    } else if (m_press->button == Button::Left && !m_press->place.slot && m_camera.canMove()
               && std::abs(offset.x) + std::abs(offset.y) >= hastyClick * m_options.dragDistance) {
        m_press->isPan = true;
        m_press->clicks = false;
    }
}

void Gestures::click(const Press &press)
{
    m_lastClicked = press.thing;
    m_lastClickEndedCue = m_intent.isWaiting();
    if (press.button == Button::Left)
        m_intent.activate(press.thing, onStage(press.place), press.place.screen);
    else if (press.button == Button::Right && m_intent.verb())
        m_intent.cancel();
    else if (press.button == Button::Right)
        m_intent.apply(Verb::look, press.thing);
    else if (press.button == Button::Middle)
        m_intent.offerVerbs(press.thing, press.place.screen);
}

// A double click must neither skip the line that its first click began, nor act on what that click revealed.
bool Gestures::acceptsSecondClick() const
{
    if (m_intent.isWaiting() || m_lastClickEndedCue)
        return m_intent.isWaiting() && m_lastClickEndedCue;
    const World world = m_intent.shown().world();
    return world.story().config.realTime
           || (m_hovered && m_hovered == m_lastClicked && world.definition(m_hovered).everyClick);
}

ThingId Gestures::thingAt(const input::PointerPlace &place) const
{
    if (place.slot && *place.slot < m_view.inventory.size())
        return m_view.inventory[*place.slot].item;
    if (const Sprite *named = restingScene().find(place.thing);
        named && named->grip != Sprite::Grip::None && !isLifting())
        return place.thing;

    // A near miss counts, except in a story that hears where each click falls: that gets the same thing as
    // `click at` would.
    constexpr double furthest = 64;
    const double reach = m_intent.affordances().wantsEveryClick() ? 0 : (m_isFinger ? 14 : 4);
    return latchkey::thingAt(restingScene(), *m_pictures, place.stage,
                             std::min(furthest, reach / place.scale));
}

std::optional<Point> Gestures::onStage(const input::PointerPlace &place) const
{
    return Rect::of(m_view.scene.size).contains(place.stage)
               ? std::optional(place.stage - Point{m_view.stage.x, m_view.stage.y})
               : std::nullopt;
}

} // namespace latchkey::playthrough

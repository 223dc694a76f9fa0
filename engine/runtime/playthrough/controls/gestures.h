#pragma once

#include "playthrough/controls/intent.h"
#include "playthrough/input.h"

namespace latchkey {

/// The platform's thresholds for a drag and a long press.
struct GestureOptions
{
    double dragDistance = 10; ///< In the units of PointerPlace::screen.
    double longPressSeconds = 0.8;
};

namespace playthrough {

/// Recognises hovering, clicks, drags and long presses, of a mouse or a finger.
class Gestures
{
public:
    /// Hit tests use the scene of \a view.
    Gestures(Intent &intent, Camera &camera, const View &view, const PicturesPtr &pictures,
             GestureOptions options)
        : m_intent(intent)
        , m_camera(camera)
        , m_view(view)
        , m_pictures(pictures)
        , m_options(options)
    {}

    [[nodiscard]] const std::optional<input::PointerPlace> &place() const { return m_place; }
    /// None unless it rests on the stage.
    [[nodiscard]] std::optional<Point> stagePoint() const
    {
        return m_place ? onStage(*m_place) : std::nullopt;
    }
    [[nodiscard]] ThingId hovered() const { return m_hovered; }
    [[nodiscard]] bool isDragging() const
    {
        return m_press && m_press->isDrag && m_press->thing == m_intent.item();
    }
    /// Whether what is dragged is a thing of the scene.
    [[nodiscard]] bool isLifting() const { return isDragging() && m_intent.verb() == Verb::dragTo; }
    /// Shows the thing that is dragged in \a scene: at the pointer, and over all else.
    void lift(Scene &scene);
    /// Whether the scene still shows a thing as lifted that has been let go.
    [[nodiscard]] bool hasDropped() const { return m_restingScene && !isLifting(); }

    void move(const std::optional<input::PointerPlace> &place);
    void press(const input::PointerPressed &pressed);
    void release(const input::PointerReleased &released);
    /// Call when the view has changed under the pointer.
    void follow();

    void advance(double seconds);
    [[nodiscard]] Delay delay() const { return m_longPress.left(); }

private:
    /// A button that is down, and whose release will still mean something.
    struct Press
    {
        input::Button button = input::Button::Left;
        input::PointerPlace place;
        ThingId thing;
        Point grip; ///< From the thing's position in the view to the pointer.
        bool clicks = true;
        bool isDrag = false;
        bool isPan = false; ///< It drags the stage, and `place` goes with the pointer.
    };

    void beginDragIfFar(Point screen);
    void finish(const Press &press);
    void click(const Press &press);
    /// Where the view has \a thing, which may be none, if it is not lifted.
    [[nodiscard]] Point restingPlaceOf(ThingId thing) const;
    /// How far \a press has dragged its thing. The camera or the story may have moved that meanwhile.
    [[nodiscard]] Point dragOffsetOf(const Press &press, const input::PointerPlace &place) const;
    [[nodiscard]] const Scene &restingScene() const
    {
        return m_restingScene ? *m_restingScene : m_view.scene;
    }
    [[nodiscard]] bool acceptsSecondClick() const;
    [[nodiscard]] ThingId thingAt(const input::PointerPlace &place) const;
    [[nodiscard]] std::optional<Point> onStage(const input::PointerPlace &place) const;

    Intent &m_intent;
    Camera &m_camera;
    const View &m_view;
    const PicturesPtr &m_pictures;
    GestureOptions m_options;

    std::optional<input::PointerPlace> m_place;
    bool m_isFinger = false;
    ThingId m_hovered;
    std::optional<Press> m_press;
    /// While a thing is dragged: the scene with that thing still in its place. The drop target is hit tested
    /// in this scene, as it is in proofs.
    std::optional<Scene> m_restingScene;
    Countdown m_longPress;
    ThingId m_lastClicked;
    bool m_lastClickEndedCue = false;
};

} // namespace playthrough

} // namespace latchkey

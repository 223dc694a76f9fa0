#pragma once

#include "playthrough/controls/gestures.h"

namespace latchkey::playthrough {

/// Joins pointer, keys and buttons to the intent, and tells what the player is aiming at.
class Controls
{
public:
    /// Hit tests use the scene of \a view.
    Controls(Presenter &presenter, Camera &camera, Requests &requests, const View &view,
             const PicturesPtr &pictures, GestureOptions options)
        : m_presenter(presenter)
        , m_camera(camera)
        , m_view(view)
        , m_pictures(pictures)
        , m_intent(presenter, requests)
        , m_gestures(m_intent, camera, view, pictures, options)
    {}

    [[nodiscard]] Intent &intent() { return m_intent; }
    [[nodiscard]] Gestures &gestures() { return m_gestures; }
    [[nodiscard]] const Gestures &gestures() const { return m_gestures; }

    void handle(const input::PointerMoved &moved);
    void handle(const input::PointerPressed &pressed);
    void handle(const input::PointerReleased &released);
    void handle(const input::Focus &focus);
    void handle(const input::Activate &activate);
    void handle(const input::SelectVerb &select);
    void handle(const input::ApplyVerb &apply);
    /// Tells whether the key meant anything.
    bool press(char key);

    [[nodiscard]] View::Aim aim() const;

private:
    bool escape();
    void giveVerb(VerbId verb);
    /// Takes up or drops the thing that is aimed at. Tells whether there is one to drag.
    bool drag();
    /// The thing that has the focus or lies under the pointer, whichever has moved last.
    [[nodiscard]] ThingId aimedThing() const { return m_followsKeys ? m_focused : m_gestures.hovered(); }
    [[nodiscard]] bool isNamedZone(ThingId thing) const;
    /// The zone that the focus or the pointer is on, where no thing is.
    [[nodiscard]] ThingId aimedZone() const;

    Presenter &m_presenter;
    Camera &m_camera;
    const View &m_view;
    const PicturesPtr &m_pictures;
    Intent m_intent;
    Gestures m_gestures;
    ThingId m_focused;
    bool m_followsKeys = false; ///< The focus has moved since the pointer last did.
};

} // namespace latchkey::playthrough

#pragma once

#include "playthrough/controls/gestures.h"

namespace latchkey::playthrough {

/// Joins pointer, keys and buttons to the intent, and tells what the player is aiming at.
class Controls
{
public:
    /// It hits what \a view shows.
    Controls(Presenter &presenter, Requests &requests, const View &view, const PicturesPtr &pictures,
             GestureOptions options)
        : m_presenter(presenter)
        , m_view(view)
        , m_pictures(pictures)
        , m_intent(presenter, requests)
        , m_gestures(m_intent, view, pictures, options)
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

    Presenter &m_presenter;
    const View &m_view;
    const PicturesPtr &m_pictures;
    Intent m_intent;
    Gestures m_gestures;
    ThingId m_focused;
    bool m_followsKeys = false; ///< The focus has moved since the pointer last did.
};

} // namespace latchkey::playthrough

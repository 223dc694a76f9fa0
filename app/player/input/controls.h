#pragma once

#include "player/input/keyboard.h"
#include "player/input/pointer.h"
#include "player/panels/panels.h"

namespace latchkey::player {

/// Joins pointer, keys and buttons to the intent, and shows what the player is aiming at.
class Controls : public QObject
{
public:
    Controls(Intent &intent, Presenter &presenter, const Panels &panels, QWidget &host);

    [[nodiscard]] Keyboard &keyboard() { return m_keyboard; }
    [[nodiscard]] const Pointer &pointer() const { return m_pointer; }

private:
    void activate(ThingId thing);
    void refresh();
    void showAim();
    void offerVerbsAtAim(ThingId thing);

    Intent &m_intent;
    const Panels &m_panels;
    QWidget &m_host;
    Pointer m_pointer;
    Keyboard m_keyboard;
    bool m_followsKeys = false; ///< The focus has moved since the pointer last did.
};

} // namespace latchkey::player

#pragma once

#include "player/input/storykeys.h"
#include "player/widgets/thingbutton.h"

#include <set>

namespace latchkey::player {

/// Passes on the keys of play, and which thing has the focus. The story's own keys come first. Others that
/// the focused button takes itself, such as Enter, never come here. Where the hero can walk, the arrow keys
/// steer it, unless the focus is in a panel.
class Keyboard : public QObject
{
    Q_OBJECT

public:
    Keyboard(Send send, QWidget &host);

    void follow(const View &view) { m_storyKeys.follow(view); }

    /// Null unless a thing of the scene or the inventory has the focus.
    [[nodiscard]] ThingButton *focused() const;
    /// Tells whether the key meant anything.
    bool press(const QKeyEvent &event);

    /// Returns which thing has the focus, if that has changed since the last call.
    [[nodiscard]] std::optional<input::Focus> takeChange();
    /// Call this for a new game, so that takeChange() reports the focus again.
    void forgetFocus() { m_lastSent = {}; }

signals:
    void focusMoved();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followFocus(QWidget *from, QWidget *to);
    [[nodiscard]] bool isOnScene(const QWidget *focus) const;
    /// Tells whether \a event has steered the hero.
    bool steerBy(const QKeyEvent &event);
    /// Tells whether the hero can walk.
    bool steer();
    void switchBetweenSceneAndInventory();

    Send m_send;
    QWidget &m_host;
    StoryKeys m_storyKeys{m_send};
    ThingId m_lastSent;
    bool m_hasFocusMoved = false;
    std::set<int> m_heldArrows;
};

} // namespace latchkey::player

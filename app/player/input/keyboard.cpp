#include "player/input/keyboard.h"

#include "player/input/latinkey.h"
#include "player/panels/inventoryslot.h"
#include "player/panels/verbcoin.h"
#include "player/stage/spotlayer.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace latchkey::player {

namespace {

/// 0 for a key that play has no use for.
char codeOf(int key)
{
    switch (key) {
    case Qt::Key_Escape:
        return input::Key::escape;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        return input::Key::enter;
    case Qt::Key_Menu:
        return input::Key::verbMenu;
    default:
        // Qt's codes for digits and letters are those of ASCII.
        return static_cast<char>(key >= Qt::Key_0 && key <= Qt::Key_Z ? key : 0);
    }
}

/// Whether \a focus gets keys before the story does. The verb coin does, as a menu would. A question's field
/// need not, because the story listens for no keys while it asks.
bool keepsItsKeys(const QWidget &focus)
{
    return qobject_cast<const VerbCoin *>(&focus) || qobject_cast<VerbCoin *>(focus.parent());
}

/// Triggers the action of \a host, or of a widget around it, that has \a shortcut. Tells whether there is
/// one.
bool triggerShortcut(const QWidget &host, const QKeySequence &shortcut)
{
    for (const QWidget *scope = &host; scope; scope = scope->parentWidget()) {
        for (QAction *action : scope->actions()) {
            if (action->isEnabled() && action->shortcuts().contains(shortcut)) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

} // namespace

Keyboard::Keyboard(Send send, QWidget &host)
    : m_send(std::move(send))
    , m_host(host)
{
    connect(qApp, &QApplication::focusChanged, this, &Keyboard::followFocus);
}

// Key releases go to the widget that has the focus, so held keys count as released when it leaves. The calls
// are queued, because the focus can move in the middle of showing a view.
void Keyboard::followFocus(QWidget *from, QWidget *to)
{
    if (from)
        from->removeEventFilter(this);
    if (m_host.isAncestorOf(to))
        to->installEventFilter(this);
    else
        QMetaObject::invokeMethod(this, [this] { m_storyKeys.releaseAll(); }, Qt::QueuedConnection);
    if (!isOnScene(to) && !std::exchange(m_heldArrows, {}).empty())
        QMetaObject::invokeMethod(this, [this] { steer(); }, Qt::QueuedConnection);
    if (m_host.isAncestorOf(from) || m_host.isAncestorOf(to)) {
        m_hasFocusMoved = true;
        emit focusMoved();
    }
}

bool Keyboard::isOnScene(const QWidget *focus) const
{
    return m_host.isAncestorOf(focus)
           && (focus == &m_host || qobject_cast<const SpotLayer *>(focus)
               || qobject_cast<SpotLayer *>(focus->parent()));
}

bool Keyboard::eventFilter(QObject *watched, QEvent *event)
{
    const auto *focus = static_cast<const QWidget *>(watched);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        auto &key = static_cast<QKeyEvent &>(*event);
        return m_storyKeys.take(key, !keepsItsKeys(*focus))
               || (key.type() != QEvent::ShortcutOverride && isOnScene(focus) && steerBy(key));
    }
    case QEvent::FocusOut:
        // A menu takes the keyboard, though the focus stays where it is.
        if (static_cast<const QFocusEvent *>(event)->reason() == Qt::PopupFocusReason)
            QMetaObject::invokeMethod(this, [this] { m_storyKeys.releaseAll(); }, Qt::QueuedConnection);
        return false;
    default:
        return false;
    }
}

bool Keyboard::steerBy(const QKeyEvent &event)
{
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down)
        return false;
    if (event.type() == QEvent::KeyPress)
        m_heldArrows.insert(event.key());
    else if (!event.isAutoRepeat())
        m_heldArrows.erase(event.key());
    return steer();
}

bool Keyboard::steer()
{
    const auto held = [this](Qt::Key key) { return m_heldArrows.contains(key) ? 1.0 : 0.0; };
    return m_send(
        input::Steer{{held(Qt::Key_Right) - held(Qt::Key_Left), held(Qt::Key_Down) - held(Qt::Key_Up)}});
}

ThingButton *Keyboard::focused() const
{
    auto *button = qobject_cast<ThingButton *>(m_host.window()->focusWidget());
    return m_host.isAncestorOf(button) ? button : nullptr;
}

std::optional<input::Focus> Keyboard::takeChange()
{
    const input::Focus focus{focused() ? focused()->thing() : ThingId{},
                             std::exchange(m_hasFocusMoved, false)};
    return std::exchange(m_lastSent, focus.thing) != focus.thing || focus.hasMoved ? std::optional(focus)
                                                                                   : std::nullopt;
}

bool Keyboard::press(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return false;
    const int key = latinKey(event);
    // Qt has matched the shortcuts only against the key of the layout.
    if (key != event.key() && triggerShortcut(m_host, QKeyCombination(event.modifiers(), Qt::Key(key))))
        return true;
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key != Qt::Key_I)
        return m_send(input::Key{codeOf(key)});
    switchBetweenSceneAndInventory();
    return true;
}

void Keyboard::switchBetweenSceneAndInventory()
{
    const auto isInInventory = [](ThingButton *button) {
        return qobject_cast<InventorySlot *>(button) != nullptr;
    };
    const QList<ThingButton *> buttons = m_host.findChildren<ThingButton *>();
    if (const auto other = std::ranges::find(buttons, !isInInventory(focused()), isInInventory);
        other != buttons.end())
        (*other)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace latchkey::player

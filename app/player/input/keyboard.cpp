#include "player/input/keyboard.h"

#include "player/panels/inventoryslot.h"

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

} // namespace

Keyboard::Keyboard(Send send, QWidget &host)
    : m_send(std::move(send))
    , m_host(host)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *from, QWidget *to) {
        if (m_host.isAncestorOf(from) || m_host.isAncestorOf(to)) {
            m_hasFocusMoved = true;
            emit focusMoved();
        }
    });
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
    return std::exchange(m_told, focus.thing) != focus.thing || focus.hasMoved ? std::optional(focus)
                                                                               : std::nullopt;
}

bool Keyboard::press(const QKeyEvent &event)
{
    if (event.isAutoRepeat()
        || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return false;
    if (event.key() != Qt::Key_I)
        return m_send(input::Key{codeOf(event.key())});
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

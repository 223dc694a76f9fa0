#include "player/widgets/pressable.h"

#include "player/widgets/skin.h"

#include <QKeyEvent>
#include <QPainter>

namespace latchkey::player {

Pressable::Pressable(QWidget *parent)
    : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

// Not setText(), which would take an ampersand for a shortcut.
void Pressable::setLabel(const QString &label)
{
    if (std::exchange(m_label, label) == label)
        return;
    setAccessibleName(label);
    updateGeometry();
    update();
}

void Pressable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

void Pressable::mousePressEvent(QMouseEvent *event)
{
    m_wasPressed = true;
    QAbstractButton::mousePressEvent(event);
}

// The second half of a double click must not press what the first half revealed, nor toggle a button back.
void Pressable::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_wasPressed && !isCheckable())
        QAbstractButton::mouseDoubleClickEvent(event);
}

// The cursor is set here because a new button may not yet be inside the widget that has the theme.
void Pressable::enterEvent(QEnterEvent *event)
{
    setCursor(cursorOf(*this, Cursor::Hand));
    QAbstractButton::enterEvent(event);
}

void Pressable::focusInEvent(QFocusEvent *event)
{
    QAbstractButton::focusInEvent(event);
    emit focusChanged(true);
}

void Pressable::focusOutEvent(QFocusEvent *event)
{
    QAbstractButton::focusOutEvent(event);
    emit focusChanged(false);
}

void Pressable::paintFace(QPainter &painter, const QColor &restingFill, SkinPart part) const
{
    const QColor accent = palette().highlight().color();
    const QColor text = palette().windowText().color();
    const bool isSkinned = paintSkin(painter, rect(), *this, part);
    if (!isSkinned)
        paintBox(painter, rect(), restingFill,
                 restingFill == palette().button().color() ? palette().mid().color() : Qt::transparent);
    if (isChecked())
        paintBox(painter, rect(), withAlpha(accent, 0.16), withAlpha(accent, 0.6));
    if (isEnabled() && (isDown() || underMouse()))
        paintBox(painter, rect(), withAlpha(text, isDown() ? 0.18 : 0.09), Qt::transparent);
    if (hasFocus())
        paintBox(painter, rect(), Qt::transparent, restingFill == accent && !isSkinned ? text : accent, 2);
}

QList<QWidget *> orderTabStops(QWidget &root)
{
    QList<QWidget *> stops = root.findChildren<QWidget *>();
    stops.removeIf([&](const QWidget *widget) {
        return !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy()
               || widget->window() != root.window();
    });
    for (QWidget *previous = &root; QWidget *stop : std::as_const(stops))
        QWidget::setTabOrder(std::exchange(previous, stop), stop);
    return stops;
}

void discard(Pressable *button)
{
    button->blockSignals(true);
    button->setParent(nullptr);
    button->deleteLater();
}

} // namespace latchkey::player

#pragma once

#include "model/presentation.h"

#include <QAbstractButton>

namespace latchkey::player {

/// The side of the smallest square that a finger can hit.
constexpr int fingerSize = 44;

/// What all the player's buttons share: Enter works like Space, and the mouse leaves the focus where it is.
class Pressable : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Pressable(QWidget *parent = nullptr);

    /// Shown as it is, and the name that a screen reader says.
    void setLabel(const QString &label);
    [[nodiscard]] QString label() const { return m_label; }

signals:
    void focusChanged(bool hasFocus);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void enterEvent(QEnterEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

    /// The box that shows whether it is hovered, pressed, checked or focused.
    void paintFace(QPainter &painter, const QColor &restingFill, SkinPart part = SkinPart::Button) const;

private:
    QString m_label;
    bool m_wasPressed = false;
};

/// Has Tab go through the controls in \a root in the order of its children, and gives them in that order.
QList<QWidget *> orderTabStops(QWidget &root);

/// Takes \a button out of its parent now, and deletes it once the click that it may be handling is over.
void discard(Pressable *button);

} // namespace latchkey::player

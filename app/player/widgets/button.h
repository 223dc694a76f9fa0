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

/// A line icon, a label that wraps, and the key that does the same.
class Button : public Pressable
{
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Flat, Raised, Primary, IconOnly, Badge };

    Button(const QString &iconName, const QString &label, Look look, QWidget *parent = nullptr);
    /// Follows \a action, whose data() is the name of its icon.
    Button(QAction *action, Look look, QWidget *parent = nullptr);

    void setIconName(const QString &name);
    /// Stands at the end; without an icon, in its place.
    void setKeyCap(const QString &key);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void follow(const QAction &action);
    [[nodiscard]] bool showsLabel() const { return m_look < Look::IconOnly; }
    [[nodiscard]] QColor restingFill() const;
    /// What is left and right of the label.
    [[nodiscard]] QMargins labelMargins() const;
    [[nodiscard]] QColor inkColour() const;

    QString m_iconName;
    QString m_keyCap;
    Look m_look;
};

/// Has Tab go through the controls in \a root in the order of its children, and gives them in that order.
QList<QWidget *> orderTabStops(QWidget &root);

/// Takes \a button out of its parent now, and deletes it once the click that it may be handling is over.
void discard(Pressable *button);

} // namespace latchkey::player

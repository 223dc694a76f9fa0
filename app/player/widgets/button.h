#pragma once

#include "player/widgets/pressable.h"

namespace latchkey::player {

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
    /// Shows \a key at the end of the button, or in the icon's place if there is no icon.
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

} // namespace latchkey::player

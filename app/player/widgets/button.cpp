#include "player/widgets/button.h"

#include "player/icons.h"
#include "player/widgets/skin.h"

#include <QAction>
#include <QPainter>
#include <QStyle>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr double usualHeight = 2.3;
constexpr double padding = 0.65;
constexpr double iconSide = 1.25;

/// How much wider than an icon \a keyCap is.
int overhangOf(const QString &keyCap, const QWidget &button)
{
    return std::max(0, button.fontMetrics().horizontalAdvance(keyCap) - em(button, iconSide));
}

} // namespace

Button::Button(const QString &iconName, const QString &label, Look look, QWidget *parent)
    : Pressable(parent)
    , m_iconName(iconName)
    , m_look(look)
{
    setLabel(label);
    setSizePolicy(!showsLabel() ? QSizePolicy::Fixed : QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Button::Button(QAction *action, Look look, QWidget *parent)
    : Button(action->data().toString(), action->text(), look, parent)
{
    follow(*action);
    connect(action, &QAction::changed, this, [this, action] { follow(*action); });
    connect(this, &Button::clicked, action, &QAction::trigger);
}

void Button::follow(const QAction &action)
{
    setLabel(action.text());
    setEnabled(action.isEnabled());
    setCheckable(action.isCheckable());
    setChecked(action.isChecked());
    if (parentWidget())
        setVisible(action.isVisible());
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    setAccessibleDescription(key);
    if (!showsLabel())
        setToolTip(key.isEmpty() ? action.text() : u"%1 (%2)"_s.arg(action.text(), key));
}

void Button::setIconName(const QString &name)
{
    m_iconName = name;
    update();
}

void Button::setKeyCap(const QString &key)
{
    m_keyCap = key;
    setAccessibleDescription(key);
    updateGeometry();
}

QMargins Button::labelMargins() const
{
    const bool hasIcon = !m_iconName.isEmpty();
    const bool hasKey = !m_keyCap.isEmpty();
    const int slot = em(*this, iconSide + 0.55) + (hasIcon ? 0 : overhangOf(m_keyCap, *this));
    return {em(*this, padding) + (hasIcon || hasKey ? slot : 0), em(*this, 0.4),
            em(*this, padding) + (hasIcon && hasKey ? em(*this, 1.2) : 0), em(*this, 0.4)};
}

QSize Button::sizeHint() const
{
    const int height = em(*this, usualHeight);
    if (!showsLabel())
        return {height, height};
    return {fontMetrics().size(0, label()).grownBy(labelMargins()).width() + 2, height};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({em(*this, 8), QWIDGETSIZE_MAX});
}

int Button::heightForWidth(int width) const
{
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(labelMargins());
    const QRect text = fontMetrics().boundingRect(room, Qt::TextWordWrap, label());
    return std::max(em(*this, usualHeight), text.marginsAdded(labelMargins()).height());
}

QColor Button::restingFill() const
{
    switch (m_look) {
    case Look::Primary:
        return (isEnabled() ? palette().highlight() : palette().button()).color();
    case Look::Raised:
        return palette().button().color();
    case Look::Badge:
        return withAlpha(palette().window().color(), 0.75);
    default:
        return Qt::transparent;
    }
}

QColor Button::inkColour() const
{
    if (isEnabled() && m_look == Look::Primary)
        return (skinBorder(*this, SkinPart::Button) ? palette().highlight() : palette().highlightedText())
            .color();
    return isEnabled() && isChecked() ? palette().highlight().color() : palette().buttonText().color();
}

void Button::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintFace(painter, restingFill());

    const int side = em(*this, iconSide);
    const int left = !showsLabel() ? (width() - side) / 2 : em(*this, padding);
    const auto mirrored = [this](const QRect &part) {
        return QStyle::visualRect(layoutDirection(), rect(), part);
    };
    const int overhang = m_iconName.isEmpty() ? overhangOf(m_keyCap, *this) : 0;
    const QRect lead = mirrored({left, (height() - side) / 2, side + overhang, side});
    if (!m_iconName.isEmpty())
        lineIcon(m_iconName, inkColour()).paint(&painter, lead);
    if (!showsLabel())
        return;

    const bool isPlain = m_iconName.isEmpty() && m_keyCap.isEmpty();
    painter.setPen(inkColour());
    painter.setLayoutDirection(label().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    const Qt::Alignment across =
        QStyle::visualAlignment(layoutDirection(), isPlain ? Qt::AlignHCenter : Qt::AlignLeft);
    painter.drawText(mirrored(rect().marginsRemoved(labelMargins())),
                     Qt::AlignVCenter | across | Qt::TextWordWrap, label());
    painter.setLayoutDirection(layoutDirection());
    if (m_iconName.isEmpty()) {
        painter.setPen(palette().highlight().color());
        painter.drawText(lead, Qt::AlignCenter | Qt::TextDontClip, m_keyCap);
    } else {
        painter.setFont(scaledFont(*this, 0.78));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(mirrored(rect().adjusted(0, 0, -left, 0)), Qt::AlignRight | Qt::AlignVCenter,
                         m_keyCap);
    }
}

} // namespace latchkey::player

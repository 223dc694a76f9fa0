#include "player/panels/verbcoin.h"

#include "format/messagetext.h"
#include "player/icons.h"
#include "player/input/latinkey.h"
#include "player/widgets/button.h"
#include "player/widgets/skin.h"

#include <QKeyEvent>
#include <QPainter>

#include <numbers>

namespace latchkey::player {

namespace {

class CoinButton final : public Pressable
{
public:
    CoinButton(const VerbEntry &entry, QWidget *parent)
        : Pressable(parent)
        , m_iconName(QString::fromStdString(entry.icon))
    {
        setLabel(translated(entry.label));
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintFace(painter, Qt::transparent);
        const int side = em(*this, 1.4);
        const QColor ink = palette().buttonText().color();
        lineIcon(m_iconName, ink).paint(&painter, (width() - side) / 2, height() * 3 / 5 - side, side, side);
        painter.setFont(scaledFont(*this, 0.75));
        painter.setPen(ink);
        painter.setLayoutDirection(Qt::LayoutDirectionAuto);
        painter.drawText(rect().adjusted(0, height() * 3 / 5, 0, 0), Qt::AlignHCenter,
                         painter.fontMetrics().elidedText(label(), Qt::ElideRight, width() - 4));
    }

private:
    QString m_iconName;
};

} // namespace

VerbCoin::VerbCoin(Send send, request::OfferVerbs offer, QPoint centre, QWidget *parent)
    : QWidget(parent)
    , m_send(std::move(send))
    , m_offer(std::move(offer))
    , m_buttonSide(em(*this, 3.3))
    , m_focusBefore(window()->focusWidget())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(QString::fromStdString(m_offer.name));
    setGeometry(parent->rect());

    // Squares on a ring cannot overlap if their centres are a diagonal apart.
    const double step = 2 * std::numbers::pi / std::max<double>(m_offer.verbs.size(), 6);
    const double ring = m_buttonSide * std::numbers::sqrt2 / 2 / std::sin(step / 2) * 0.9;
    const int radius = qRound(ring + m_buttonSide * 0.75);
    const auto inside = [radius](int at, int length) {
        return std::max(radius, std::min(at, length - radius));
    };
    centre = {inside(centre.x(), width()), inside(centre.y(), height())};
    m_disc = QRect(centre, centre).marginsAdded(QMargins() + radius);

    for (const VerbEntry &entry : m_offer.verbs) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(m_buttons.size())
                             / static_cast<double>(m_offer.verbs.size());
        auto *button = new CoinButton(entry, this);
        QRect box(0, 0, m_buttonSide, m_buttonSide);
        box.moveCenter(centre + (QPointF(std::sin(angle), -std::cos(angle)) * ring).toPoint());
        button->setGeometry(box);
        connect(button, &Pressable::clicked, this, [this, verb = entry.verb] { choose(verb); });
        m_buttons += button;
    }
    show();
    (m_offer.screen ? this : m_buttons.front())->setFocus();
}

void VerbCoin::choose(VerbId verb)
{
    close();
    m_send(input::ApplyVerb{verb, m_offer.thing});
}

void VerbCoin::closeEvent(QCloseEvent * /*event*/)
{
    (m_focusBefore ? m_focusBefore.get() : parentWidget())->setFocus();
}

void VerbCoin::mousePressEvent(QMouseEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        close();
}

void VerbCoin::keyPressEvent(QKeyEvent *event)
{
    const int key = latinKey(*event);
    const auto entry = std::ranges::find(m_offer.verbs, key, &VerbEntry::key);
    if (key == Qt::Key_Escape)
        close();
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        focusNextPrevChild(key >= Qt::Key_Right);
    else if (key != 0 && entry != m_offer.verbs.end())
        choose(entry->verb);
}

bool VerbCoin::focusNextPrevChild(bool next)
{
    const qsizetype focused = m_buttons.indexOf(focusWidget());
    m_buttons[focused < 0 ? 0 : (focused + (next ? 1 : m_buttons.size() - 1)) % m_buttons.size()]->setFocus();
    return true;
}

void VerbCoin::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.setBrush(withAlpha(palette().window().color(), 0.93));
    painter.drawEllipse(m_disc.adjusted(1, 1, -1, -1));

    QRect middle(0, 0, m_buttonSide * 6 / 5, m_buttonSide);
    middle.moveCenter(m_disc.center());
    painter.setFont(storyFont(*this, 0.8));
    painter.setPen(palette().highlight().color());
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.drawText(middle, Qt::AlignCenter | Qt::TextWordWrap, accessibleName());
}

} // namespace latchkey::player

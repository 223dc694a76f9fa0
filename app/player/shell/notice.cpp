#include "player/shell/notice.h"

#include "player/icons.h"
#include "player/tr.h"
#include "player/widgets/announcer.h"
#include "player/widgets/skin.h"

#include <QEvent>
#include <QPainter>

namespace latchkey::player {

using namespace Qt::StringLiterals;

Notice::Notice(QWidget *parent)
    : QWidget(parent)
    , m_pane(new TextPane(this))
    , m_accept(new Button({}, {}, Button::Look::Primary, this))
    , m_close(new Button(u"dismiss"_s, {}, Button::Look::IconOnly, this))
{
    hide();
    setAttribute(Qt::WA_NoMousePropagation);
    parent->installEventFilter(this);
    m_lifetime.setSingleShot(true);
    connect(&m_lifetime, &QTimer::timeout, this, &Notice::dismiss);
    connect(m_close, &Button::clicked, this, &Notice::dismiss);
    connect(m_accept, &Button::clicked, this, [this] {
        const std::function<void()> accept = m_onAccept;
        dismiss();
        accept();
    });
}

void Notice::post(const QString &iconName, const QString &text, const std::optional<Offer> &offer)
{
    dismiss();
    m_iconName = iconName;
    m_pane->setPlainText(text);
    m_onAccept = offer ? offer->accept : nullptr;
    m_accept->setLabel(offer ? offer->label : QString());
    m_accept->setVisible(offer.has_value());
    m_close->setLabel(Tr::tr("Dismiss"));
    setAccessibleName(text);
    place();
    show();
    raise();
    announce(*this, text);
    m_focusBefore = window()->focusWidget();
    if (offer && offer->takesFocus)
        m_accept->setFocus();
}

void Notice::flash(const QString &iconName, const QString &text)
{
    post(iconName, text);
    m_lifetime.start(std::chrono::milliseconds(2500));
}

void Notice::dismiss()
{
    m_lifetime.stop();
    if (m_focusBefore && isAncestorOf(window()->focusWidget()))
        m_focusBefore->setFocus();
    hide();
}

void Notice::retract(const QString &iconName)
{
    if (m_iconName == iconName)
        dismiss();
}

void Notice::retractOffer()
{
    if (m_onAccept)
        dismiss();
}

void Notice::place()
{
    const QSize room = parentWidget()->size();
    const int padding = em(*this, 0.5);
    const QSize close = m_close->sizeHint();
    const QSize accept = m_onAccept ? m_accept->sizeHint() : QSize(0, 0);
    const int left = em(*this, 2.8);
    const int right = 3 * padding + accept.width() + close.width();
    const int widest =
        std::max(em(*this, 6), std::min(em(*this, 32), room.width() - left - right - 4 * padding));
    const QSize whole = m_pane->sizeWithin(widest);
    const QSize text = whole.boundedTo({widest, room.height() / 3});
    m_pane->setVerticalScrollBarPolicy(text == whole ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);

    const QSize size(left + text.width() + right,
                     std::max(text.height() + padding, close.height()) + 2 * padding);
    const auto middled = [&](int x, QSize part) {
        return QRect({x, (size.height() - part.height()) / 2}, part);
    };
    m_pane->setGeometry(middled(left, text));
    m_close->setGeometry(middled(size.width() - padding - close.width(), close));
    m_accept->setGeometry(middled(m_close->x() - padding / 2 - accept.width(), accept));
    // Above the messages.
    const int top = std::max(0, room.height() - em(*this, 6.8) - size.height());
    setGeometry({{(room.width() - size.width()) / 2, top}, size});
    update();
}

bool Notice::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor accent = palette().highlight().color();
    paintBox(painter, rect(), palette().button().color(), withAlpha(accent, 0.6));
    const int side = em(*this, 1.3);
    lineIcon(m_iconName, accent).paint(&painter, em(*this, 0.85), (height() - side) / 2, side, side);
}

} // namespace latchkey::player

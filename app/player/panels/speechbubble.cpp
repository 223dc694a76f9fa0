#include "player/panels/speechbubble.h"

#include "player/widgets/skin.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace latchkey::player {

namespace {

/// \a from, but so that \a length fits between \a low and \a high if it can.
int within(int from, int length, int low, int high)
{
    return std::max(low, std::min(from, high + 1 - length));
}

} // namespace

SpeechBubble::SpeechBubble(QWidget *parent)
    : QWidget(parent)
    , m_pane(new TextPane(this))
{
    installEventFilter(this);
    m_pane->viewport()->installEventFilter(this);
    hide();
}

void SpeechBubble::setWords(const QString &name, const QString &text, const QColor &colour)
{
    m_pane->clear();
    m_pane->setFont(storyFont(*this, 1.1));
    QTextCursor cursor(m_pane->document());
    QTextCharFormat format;
    if (!name.isEmpty()) {
        format.setFont(scaledFont(*this, 0.82));
        format.setFontWeight(QFont::Bold);
        format.setForeground(colour.isValid() ? colour : palette().highlight().color());
        cursor.insertText(name + u'\n', format);
    }
    format = {};
    format.setForeground(colour.isValid() ? colour : palette().windowText().color());
    cursor.insertText(text, format);
    m_pane->moveCursor(QTextCursor::Start);
}

void SpeechBubble::place(const QRect &room, const QRect &speaker)
{
    const QMargins padding(em(*this, 0.9), em(*this, 0.6), em(*this, 0.9), em(*this, 0.6));
    const int tail = em(*this, 0.7);
    const QSize most = room.size().shrunkBy(padding);
    QSize text = m_pane->sizeWithin(std::min(most.width(), em(*this, speaker.isEmpty() ? 38 : 21)));
    if (text.height() > most.height() / 2)
        text = m_pane->sizeWithin(most.width());
    m_pane->setVerticalScrollBarPolicy(text.height() > most.height() ? Qt::ScrollBarAsNeeded
                                                                     : Qt::ScrollBarAlwaysOff);
    QRect box(QPoint(), text.boundedTo(most).grownBy(padding));

    const bool fitsAbove = speaker.top() - tail - box.height() >= room.top();
    const bool goesBelow = !fitsAbove && speaker.bottom() + tail + box.height() <= room.bottom();
    const int top = speaker.isEmpty()
                        ? room.bottom()
                        : (goesBelow ? speaker.bottom() + tail : speaker.top() - tail - box.height());
    const int middle = (speaker.isEmpty() ? room : speaker).center().x();
    box.moveTo(within(middle - box.width() / 2, box.width(), room.left(), room.right()),
               within(top, box.height(), room.top(), room.bottom()));

    m_tail.clear();
    const int base = goesBelow ? box.top() + 2 : box.bottom() - 2;
    // A bubble that hides its speaker has nothing to point at.
    if (!speaker.isEmpty() && (goesBelow || base + tail < speaker.center().y())) {
        const int left = within(middle - tail, 2 * tail, box.left() + tail, box.right() - tail);
        m_tail << QPoint(left, base) << QPoint(left + tail, base + (goesBelow ? -tail : tail) * 5 / 4)
               << QPoint(left + 2 * tail, base);
    }
    const QRect whole = box | m_tail.boundingRect();
    m_box = box.translated(-whole.topLeft());
    m_tail.translate(-whole.topLeft());
    m_pane->setGeometry(m_box.marginsRemoved(padding));
    setGeometry(whole);
    update();
}

bool SpeechBubble::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        emit clicked();
    return event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
}

void SpeechBubble::paintEvent(QPaintEvent * /*event*/)
{
    constexpr double radius = 12;
    QPainterPath box;
    box.addRoundedRect(QRectF(m_box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    QPainterPath tail;
    tail.addPolygon(m_tail);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(palette().windowText().color(), 0.35));
    painter.setBrush(withAlpha(palette().window().color(), 0.95));
    painter.drawPath(box.united(tail));
}

} // namespace latchkey::player

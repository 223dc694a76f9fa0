#include "player/panels/speechbubble.h"

#include "player/widgets/skin.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace latchkey::player {

namespace {

constexpr int outlineWidth = 2;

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

int SpeechBubble::portraitSide() const
{
    return em(*this, 5.5);
}

void SpeechBubble::setWords(const QString &name, const QString &text, const QColor &colour,
                            const QImage &portrait)
{
    const bool isOutlined = m_style == SpeechStyle::Outlined;
    m_portrait = portrait;
    m_pane->clear();
    m_pane->setFont(storyFont(*this, isOutlined ? 1.45 : 1.1));
    m_pane->setAlignment(isOutlined ? Qt::AlignHCenter : Qt::AlignLeading);
    QTextCursor cursor(m_pane->document());
    QTextCharFormat format;
    if (!name.isEmpty() && !isOutlined) {
        format.setFont(scaledFont(*this, 0.82));
        format.setFontWeight(QFont::Bold);
        format.setForeground(colour.isValid() ? colour : palette().highlight().color());
        cursor.insertText(name + u'\n', format);
    }
    format = {};
    format.setForeground(colour.isValid() ? colour
                                          : (isOutlined ? Qt::white : palette().windowText().color()));
    cursor.insertText(text, format);
    m_pane->moveCursor(QTextCursor::Start);
}

QMargins SpeechBubble::padding() const
{
    if (m_style == SpeechStyle::Outlined)
        return QMargins(em(*this, 0.4), 0, em(*this, 0.4), 0) + outlineWidth;
    const int border = skinBorder(*this, SkinPart::Bubble).value_or(0);
    const int across = std::max(em(*this, 0.9), border + em(*this, 0.3));
    const int down = std::max(em(*this, 0.6), border);
    return {across + (m_portrait.isNull() ? 0 : portraitSide() + em(*this, 0.8)), down, across, down};
}

void SpeechBubble::place(const QRect &room, const QRect &speakersBox)
{
    const bool isBox = m_style == SpeechStyle::Box;
    const QRect speaker = isBox ? QRect() : speakersBox;
    const QMargins padding = this->padding();
    const int tail = em(*this, m_style == SpeechStyle::Outlined ? 0.3 : 0.7);
    const QSize most = room.size().shrunkBy(padding);
    QSize text = m_pane->sizeWithin(std::min(most.width(), em(*this, speaker.isEmpty() ? 38 : 21)));
    if (text.height() > most.height() / 2)
        text = m_pane->sizeWithin(most.width());
    m_pane->setVerticalScrollBarPolicy(text.height() > most.height() ? Qt::ScrollBarAsNeeded
                                                                     : Qt::ScrollBarAlwaysOff);
    if (isBox)
        text = text.expandedTo({em(*this, 38), m_portrait.isNull() ? 0 : portraitSide()});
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
    const bool isPlain = m_style == SpeechStyle::Bubble && !skinBorder(*this, SkinPart::Bubble);
    if (isPlain && !speaker.isEmpty() && (goesBelow || base + tail < speaker.center().y())) {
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

// QTextCharFormat's own outline is drawn over the letters, and would swallow thin ones.
void SpeechBubble::paintOutline(QPainter &painter) const
{
    const std::unique_ptr<QTextDocument> shadow(m_pane->document()->clone());
    shadow->setDocumentMargin(0);
    shadow->setTextWidth(m_pane->viewport()->width());
    QTextCursor all(shadow.get());
    all.select(QTextCursor::Document);
    QTextCharFormat black;
    black.setForeground(Qt::black);
    all.mergeCharFormat(black);

    const QPoint corner = m_pane->pos() - QPoint(0, m_pane->verticalScrollBar()->value());
    for (int down = -outlineWidth; down <= outlineWidth; ++down) {
        for (int across = -outlineWidth; across <= outlineWidth; ++across) {
            painter.setWorldTransform(QTransform::fromTranslate(corner.x() + across, corner.y() + down));
            shadow->drawContents(&painter);
        }
    }
}

void SpeechBubble::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_style == SpeechStyle::Outlined) {
        // An outline alone does not part the letters from busy art.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(Qt::black, 0.55));
        painter.drawRoundedRect(m_box, em(*this, 0.6), em(*this, 0.6));
        paintOutline(painter);
        return;
    }
    if (!paintSkin(painter, m_box, *this, SkinPart::Bubble)) {
        constexpr double radius = 12;
        QPainterPath box;
        box.addRoundedRect(QRectF(m_box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        QPainterPath tail;
        tail.addPolygon(m_tail);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(withAlpha(palette().windowText().color(), 0.35));
        painter.setBrush(withAlpha(palette().window().color(), 0.95));
        painter.drawPath(box.united(tail));
    }
    painter.drawImage(m_box.topLeft() + QPoint(padding().right(), padding().top()), m_portrait);
}

} // namespace latchkey::player

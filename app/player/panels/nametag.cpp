#include "player/panels/nametag.h"

#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

namespace {

constexpr int textFlags = Qt::AlignCenter | Qt::TextWordWrap;
constexpr double textScale = 1.1;

} // namespace

NameTag::NameTag(QWidget *parent)
    : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void NameTag::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    setAccessibleName(text);
    place();
    setVisible(!text.isEmpty());
    update();
}

void NameTag::setPlace(const QRect &room, Qt::Edge edge)
{
    m_room = room;
    m_edge = edge;
    place();
}

void NameTag::place()
{
    const QMargins padding(em(*this, 0.9), em(*this, 0.35), em(*this, 0.9), em(*this, 0.35));
    const QRect text = QFontMetrics(storyFont(*this, textScale))
                           .boundingRect(m_room.marginsRemoved(padding), textFlags, m_text);
    QRect box(QPoint(), text.size().grownBy(padding).boundedTo(m_room.size()));
    box.moveCenter(m_room.center());
    box.moveTop(m_edge == Qt::TopEdge ? m_room.top() : m_room.bottom() - box.height());
    setGeometry(box);
}

void NameTag::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), *this);
    painter.setFont(storyFont(*this, textScale));
    painter.setPen(palette().windowText().color());
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.drawText(rect().adjusted(em(*this, 0.8), 0, -em(*this, 0.8), 0), textFlags, m_text);
}

} // namespace latchkey::player

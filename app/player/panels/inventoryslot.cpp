#include "player/panels/inventoryslot.h"

#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QPainter>

namespace latchkey::player {

void InventorySlot::setContent(const QString &name, std::size_t count, const std::string &iconKey,
                               std::function<QImage()> icon)
{
    m_icon = std::move(icon);
    m_count = count;
    //: The name of an item, and how many of it are carried.
    setLabel(count > 1 ? Tr::tr("%1 (%2)").arg(name, QString::number(count)) : name);
    if (std::exchange(m_iconKey, iconKey) != iconKey)
        update();
}

void InventorySlot::setMark(Mark mark)
{
    if (std::exchange(m_mark, mark) != mark)
        update();
}

void InventorySlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QColor accent = palette().highlight().color();
    paintFace(painter, palette().mid().color(), SkinPart::Slot);
    if (m_mark == Mark::Lit)
        paintBox(painter, rect(), withAlpha(accent, 0.25), accent, 2);

    const QImage icon = m_icon();
    QRectF box(QPointF(), icon.deviceIndependentSize());
    box.moveTo(((QPointF(width(), height()) - box.bottomRight()) / 2).toPoint());
    painter.setOpacity(m_mark == Mark::Held ? 0.35 : 1);
    painter.drawImage(box.topLeft(), icon);
    painter.setOpacity(1);
    if (m_count < 2)
        return;

    QFont font = scaledFont(*this, 0.8);
    font.setBold(true);
    painter.setFont(font);
    const QString count = QString::number(m_count);
    QRect badge(QPoint(), painter.fontMetrics().size(0, count) + QSize(10, 2));
    badge.moveBottomRight(rect().bottomRight() - QPoint(2, 2));
    paintBox(painter, badge, accent, Qt::transparent);
    painter.setPen(palette().highlightedText().color());
    painter.drawText(badge, Qt::AlignCenter, count);
}

} // namespace latchkey::player

#include "player/pages/card.h"

#include "player/icons.h"
#include "player/widgets/skin.h"

#include <QPainter>
#include <QPainterPath>

namespace latchkey::player {

namespace {

constexpr int columns = 3;
constexpr int inset = 6;
constexpr int pictureHeight = 126;

} // namespace

Card::Card(QString iconName, const QString &title, const QString &detail)
    : m_iconName(std::move(iconName))
{
    setLabel(title);
    setDetail(detail);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Card::setDetail(const QString &detail)
{
    m_detail = detail;
    setAccessibleDescription(detail);
    update();
}

void Card::setPicture(const QImage &picture)
{
    m_picture = picture;
    update();
}

QSize Card::sizeHint() const
{
    return {2 * pictureHeight, pictureHeight + 2 * inset + em(*this, 2.6)};
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintFace(painter, palette().button().color());
    const QRect frame(inset, inset, width() - 2 * inset, pictureHeight);
    paintPicture(painter, frame);

    QRect line(2 * inset, frame.bottom() + em(*this, 0.3), width() - 4 * inset, em(*this, 1.3));
    const auto write = [&](const QString &text, const QFont &font, const QBrush &ink) {
        painter.setFont(font);
        painter.setPen(ink.color());
        painter.setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, em(*this, 1.1));
    };
    write(label(), storyFont(*this, 1.05), palette().windowText());
    write(m_detail, scaledFont(*this, 0.8), palette().placeholderText());
}

void Card::paintPicture(QPainter &painter, const QRect &frame) const
{
    if (m_picture.isNull()) {
        constexpr QSize icon(40, 40);
        paintBox(painter, frame, palette().base().color(), Qt::transparent);
        lineIcon(m_iconName, palette().placeholderText().color())
            .paint(&painter, QRect(frame.center() - QRect({}, icon).center(), icon));
        return;
    }
    const double ratio = devicePixelRatio();
    const QImage fitted =
        m_picture.scaled(frame.size() * ratio, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QPointF corner = QRectF(frame).center() - QRectF(fitted.rect()).center() / ratio;
    QBrush brush(fitted);
    brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(1 / ratio, 1 / ratio));
    QPainterPath rounded;
    rounded.addRoundedRect(frame, 5, 5);
    painter.fillPath(rounded, brush);
}

CardGrid::CardGrid()
{
    setSpacing(12);
    for (int column = 0; column < columns; ++column)
        setColumnStretch(column, 1);
}

void CardGrid::add(Card *card)
{
    const int place = m_cards++;
    addWidget(card, place / columns, place % columns);
}

void CardGrid::addOnLast(QWidget *badge)
{
    const int place = m_cards - 1;
    auto *corner = new QVBoxLayout;
    corner->setContentsMargins(QMargins() + 2 * inset);
    corner->addWidget(badge, 0, Qt::AlignTop | Qt::AlignRight);
    addLayout(corner, place / columns, place % columns);
}

} // namespace latchkey::player

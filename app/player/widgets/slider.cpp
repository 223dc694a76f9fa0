#include "player/widgets/slider.h"

#include "player/widgets/skin.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace latchkey::player {

Slider::Slider()
    : QSlider(Qt::Horizontal)
{
    setCursor(Qt::PointingHandCursor);
}

QSize Slider::sizeHint() const
{
    return {em(*this, 8), em(*this, 1.8)};
}

QLine Slider::track() const
{
    const int half = height() / 2;
    return {half, half, width() - half, half};
}

void Slider::paintEvent(QPaintEvent * /*event*/)
{
    constexpr double thickness = 6;
    const QLine line = track();
    const QPointF knob =
        line.p1() + QPoint(QStyle::sliderPositionFromValue(minimum(), maximum(), value(), line.dx()), 0);
    const double radius = height() / 2.0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
    painter.setPen(QPen(palette().highlight(), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line.p1(), knob);

    painter.setPen(Qt::NoPen);
    if (hasFocus()) {
        painter.setBrush(withAlpha(palette().highlight().color(), 0.4));
        painter.drawEllipse(knob, radius, radius);
    }
    painter.setBrush(palette().windowText());
    painter.drawEllipse(knob, radius * 0.6, radius * 0.6);
}

void Slider::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::LeftButton)
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - track().x1(),
                                                 track().dx()));
}

} // namespace latchkey::player

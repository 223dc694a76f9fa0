#include "editor/scene/overlay.h"

namespace latchkey::editor {

namespace {

constexpr QColor shadowColour(0x10, 0x12, 0x18, 0xb0);

QPen cosmeticPen(QColor colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(colour, width, style, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

} // namespace

Overlay::Overlay(QPainter &painter)
    : m_painter(painter)
    , m_toDevice(painter.worldTransform())
{}

void Overlay::onDevice(const std::function<void()> &draw)
{
    m_painter.resetTransform();
    draw();
    m_painter.setWorldTransform(m_toDevice);
}

void Overlay::outline(const QPolygonF &shape, QColor colour, int tint, bool dashed)
{
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(cosmeticPen(shadowColour, 3));
    m_painter.drawPolygon(shape);
    m_painter.setPen(cosmeticPen(colour, 1.5, dashed ? Qt::DashLine : Qt::SolidLine));
    colour.setAlpha(tint);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(shape);
}

void Overlay::hatch(const QPolygonF &shape, QColor colour)
{
    colour.setAlpha(150);
    onDevice([&] {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush({colour, Qt::BDiagPattern});
        m_painter.drawPolygon(m_toDevice.map(shape));
    });
}

void Overlay::line(const QPolygonF &points, QColor colour, Qt::PenStyle style, double width)
{
    for (const QPen &pen : {cosmeticPen(shadowColour, width + 1.5), cosmeticPen(colour, width, style)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(points);
    }
}

void Overlay::arrow(QPointF from, QPointF to, QColor colour, bool hollow)
{
    const QLineF unit = QLineF(from, to).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-unit.dy(), unit.dx());
    line(QPolygonF{from, to - along * 5 / zoom()}, colour, hollow ? Qt::DotLine : Qt::SolidLine, 2);
    const QPointF head = m_toDevice.map(to);
    m_taken += QRectF(head - QPointF(6, 6), QSizeF(12, 12)).toRect() & m_painter.viewport();
    onDevice([&] {
        m_painter.setPen(hollow ? colour : shadowColour);
        m_painter.setBrush(hollow ? shadowColour : colour);
        m_painter.drawPolygon(
            QPolygonF{head + along * 6, head - along * 6 + across * 6, head - along * 6 - across * 6});
    });
}

void Overlay::dot(QPointF centre, QColor colour, double radius)
{
    onDevice([&] {
        m_painter.setPen({shadowColour, 1.5});
        m_painter.setBrush(colour);
        m_painter.drawEllipse(m_toDevice.map(centre), radius, radius);
    });
}

void Overlay::handle(QPointF centre, QColor colour)
{
    onDevice([&] {
        m_painter.setPen(shadowColour);
        m_painter.setBrush(colour);
        m_painter.drawRect(QRectF(m_toDevice.map(centre) - QPointF(3.5, 3.5), QSizeF(7, 7)));
    });
}

void Overlay::caption(QPointF corner, const QString &text, QColor colour)
{
    constexpr int mostSteps = 5;
    const QPointF place = m_toDevice.map(corner);
    const QSizeF size = m_painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(6, 0);
    const double width = m_painter.viewport().width();
    const double left = place.x() < width ? std::min(place.x(), width - size.width()) : place.x();
    QRect box = QRectF(QPointF(left, std::max(place.y() - size.height() - 4, 0.0)), size).toRect();
    for (int step = 0; step < mostSteps && m_taken.intersects(box); ++step)
        box.translate(0, box.height());
    m_taken += box & m_painter.viewport();
    m_captions.push_back({box, text, colour});
}

void Overlay::paintCaptions()
{
    onDevice([&] {
        for (const auto &[box, text, colour] : std::exchange(m_captions, {})) {
            m_painter.fillRect(box, shadowColour);
            m_painter.setPen(colour);
            m_painter.drawText(box, Qt::AlignCenter, text);
        }
    });
}

void Overlay::caption(const QPolygonF &shape, const QString &text, QColor colour)
{
    caption(*std::ranges::min_element(shape, {}, [](QPointF corner) { return corner.x() + 2 * corner.y(); }),
            text, colour);
}

} // namespace latchkey::editor

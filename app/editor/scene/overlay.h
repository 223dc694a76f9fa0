#pragma once

#include <QPainter>

namespace latchkey::editor {

namespace colours {
constexpr QColor thing(0x6c, 0xd4, 0xff);
constexpr QColor selected(0xff, 0xc8, 0x4a);
constexpr QColor floor(0x46, 0xf5, 0xc8);
constexpr QColor obstacle(0xff, 0x73, 0x66);
constexpr QColor zone(0xd0, 0x94, 0xff);
constexpr QColor entrance(0xff, 0xff, 0xff);
constexpr QColor scaleLine(0xff, 0xa8, 0xd4);
constexpr QColor fault(0xff, 0x4d, 0x4d);
} // namespace colours

/// Draws what only the author sees, so that it shows on any background and keeps its size at any zoom. Points
/// are on the stage.
class Overlay
{
public:
    /// \a painter is in stage coordinates, and is so again after each call.
    explicit Overlay(QPainter &painter);

    [[nodiscard]] QPainter &painter() const { return m_painter; }
    [[nodiscard]] double zoom() const { return m_toDevice.m11(); }

    /// \a tint is the alpha of its inside.
    void outline(const QPolygonF &shape, QColor colour, int tint, bool dashed = false);
    void hatch(const QPolygonF &shape, QColor colour);
    void line(const QPolygonF &points, QColor colour, Qt::PenStyle style = Qt::SolidLine, double width = 1.5);
    /// A hollow arrow shows a default direction, which the story does not set.
    void arrow(QPointF from, QPointF to, QColor colour, bool hollow = false);
    void dot(QPointF centre, QColor colour, double radius = 5);
    void handle(QPointF centre, QColor colour = colours::selected);
    /// Above and to the right of \a corner. It steps down from the captions and arrows before it.
    void caption(QPointF corner, const QString &text, QColor colour);
    /// At the corner of \a shape that is nearest to the top left.
    void caption(const QPolygonF &shape, const QString &text, QColor colour);
    /// Draws the captions that were queued. Call it last, so that no outline crosses them.
    void paintCaptions();

private:
    struct Caption
    {
        QRect box;
        QString text;
        QColor colour;
    };

    void onDevice(const std::function<void()> &draw);

    QPainter &m_painter;
    QTransform m_toDevice;
    QRegion m_taken;
    std::vector<Caption> m_captions;
};

} // namespace latchkey::editor

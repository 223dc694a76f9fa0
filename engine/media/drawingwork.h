#pragma once

#include <QRectF>

class QPainterPath;

namespace latchkey::media {

/// The length of the lines through all points of \a path, which the path itself does not exceed.
[[nodiscard]] qreal roughLength(const QPainterPath &path);

/// Estimates what one frame costs to draw, in units of about one pixel filled, before any of it is drawn.
/// Throws a Refusal once that is past the limit.
class DrawingWork
{
public:
    explicit DrawingWork(QSize stage);

    /// A path of \a points that is \a length pixels long.
    void addPath(const QRectF &bounds, int points, qreal length);
    void addArea(const QRectF &bounds, qreal costPerPixel);

    /// Small steps of bookkeeping.
    void addSteps(qint64 count) { add(10.0 * double(count)); }

    [[nodiscard]] QSizeF view() const { return m_view; }

    [[noreturn]] static void refuse();

private:
    void add(double work);

    QSizeF m_view; ///< What lies outside is clipped, and so is free.
    double m_work = 0;
};

} // namespace latchkey::media

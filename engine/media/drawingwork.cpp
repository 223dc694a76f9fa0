#include "media/drawingwork.h"

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QPainterPath>

namespace latchkey::media {

qreal roughLength(const QPainterPath &path)
{
    qreal length = 0;
    QPointF last;
    for (int i = 0, count = path.elementCount(); i < count; ++i) {
        const QPainterPath::Element point = path.elementAt(i);
        if (!point.isMoveTo())
            length += (QPointF(point) - last).manhattanLength();
        last = point;
    }
    return length;
}

DrawingWork::DrawingWork(QSize stage)
    : m_view(stage.expandedTo({1280, 720}))
{}

void DrawingWork::addPath(const QRectF &bounds, int points, qreal length)
{
    constexpr double perPath = 3000;
    constexpr double perPoint = 200;
    constexpr double perEdgePixel = 15;
    // For each pixel of an edge, Qt searches a list of the other edges in that row.
    const QSizeF size = bounds.size().boundedTo(m_view);
    const double edgePixels = std::min(length, points * (size.width() + size.height()));
    const double rowCrowding = std::min(edgePixels / std::max(1.0, size.height()), size.width());
    add(perPath + points * perPoint + edgePixels * (perEdgePixel + rowCrowding / 2));
    addArea(bounds, 1);
}

void DrawingWork::addArea(const QRectF &bounds, qreal costPerPixel)
{
    const QSizeF size = bounds.size().boundedTo(m_view);
    add(size.width() * size.height() * costPerPixel);
}

void DrawingWork::refuse()
{
    throw Refusal{
        Tr::tr("One frame of it is past the drawing work limit of %1 objects or about %2 megapixels "
               "painted.")
            .arg(limits::drawnObjects)
            .arg(qint64(limits::drawingWork / 1e6))};
}

void DrawingWork::add(double work)
{
    m_work += work;
    if (!(m_work <= limits::drawingWork))
        refuse();
}

} // namespace latchkey::media

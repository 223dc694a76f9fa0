#include "media/drawingwork.h"

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainterPath>

namespace latchkey::media {

namespace {

/// Draws nothing, and tells a DrawingWork what it was asked for.
class Meter final : public QPaintDevice, private QPaintEngine
{
public:
    Meter(DrawingWork &work, QSize size)
        : QPaintEngine(AllFeatures)
        , m_work(work)
        , m_size(size)
    {}

    [[nodiscard]] QPaintEngine *paintEngine() const override { return const_cast<Meter *>(this); }
    [[nodiscard]] bool isPastLimit() const { return !m_outcome; }

private:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        case PdmDpiX:
        case PdmDpiY:
            return 96;
        default:
            return 1;
        }
    }

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath &path) override
    {
        if (isPastLimit())
            return;
        const QPen pen = painter()->pen();
        const qreal reach = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        const QRectF bounds = path.controlPointRect().adjusted(-reach, -reach, reach, reach);
        const QTransform transform = painter()->transform();
        const int points = path.elementCount() + dashCount(path, pen);
        const qreal length = roughLength(transform.map(path)) * (reach > 0 ? 2 : 1);
        // No exception may pass through Qt.
        m_outcome = attempt([&] {
            m_work.addPath(transform.mapRect(bounds), points, length);
            return true;
        });
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode /*mode*/) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        drawPath(path);
    }

    void drawImage(const QRectF &target, const QImage & /*image*/, const QRectF & /*source*/,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        drawRects(&target, 1);
    }

    void drawPixmap(const QRectF &target, const QPixmap & /*pixmap*/, const QRectF & /*source*/) override
    {
        drawRects(&target, 1);
    }

    static int dashCount(const QPainterPath &path, const QPen &pen)
    {
        const QList<qreal> pattern = pen.dashPattern();
        const qreal period = std::reduce(pattern.begin(), pattern.end()) * pen.widthF();
        constexpr qreal mostPerSegment = 10'000; // Beyond that, Qt draws a solid line.
        return period > 0
                   ? int(std::min({1e9, roughLength(path) / period, mostPerSegment * path.elementCount()}))
                   : 0;
    }

    DrawingWork &m_work;
    QSize m_size;
    Result<bool> m_outcome = true;
};

} // namespace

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

void DrawingWork::addPainting(const std::function<void(QPainter &)> &paint)
{
    Meter meter(*this, m_view.toSize());
    QPainter painter(&meter);
    paint(painter);
    painter.end();
    if (meter.isPastLimit())
        refuse();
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

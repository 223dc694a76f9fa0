#include "media/paintmeter.h"

#include "media/refusal.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainterPath>

namespace latchkey::media {

namespace {

/// Draws nothing, and tells a DrawingWork what it was asked for.
class Meter final : public QPaintDevice, private QPaintEngine
{
public:
    explicit Meter(DrawingWork &work)
        : QPaintEngine(AllFeatures)
        , m_work(work)
        , m_size(work.view().toSize())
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

void addPainting(DrawingWork &work, const std::function<void(QPainter &)> &paint)
{
    Meter meter(work);
    QPainter painter(&meter);
    paint(painter);
    painter.end();
    if (meter.isPastLimit())
        DrawingWork::refuse();
}

} // namespace latchkey::media

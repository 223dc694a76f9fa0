#include "media/swf/renderer.h"

#include "media/medialimits.h"
#include "media/pixels.h"
#include "media/swf/brushes.h"
#include "media/swf/filtering.h"
#include "media/swf/masks.h"
#include "media/swf/reader.h"
#include "media/swf/scene.h"

#include <QPainter>

namespace latchkey::media::swf {

namespace {

/// A painter whose coordinates are the device's pixels, and the part of them that matters.
struct Canvas
{
    QPainter &painter;
    QRect area;
    bool isMask = false;
    bool isLayer = false;
};

QPainter::CompositionMode compositionOf(Blend blend)
{
    switch (blend) {
    case Blend::Normal:
    case Blend::Layer:
        break;
    case Blend::Multiply:
        return QPainter::CompositionMode_Multiply;
    case Blend::Screen:
        return QPainter::CompositionMode_Screen;
    case Blend::Lighten:
        return QPainter::CompositionMode_Lighten;
    case Blend::Darken:
        return QPainter::CompositionMode_Darken;
    case Blend::Difference:
    case Blend::Subtract:
    case Blend::Invert:
        return QPainter::CompositionMode_Difference;
    case Blend::Add:
        return QPainter::CompositionMode_Plus;
    case Blend::Alpha:
        return QPainter::CompositionMode_DestinationIn;
    case Blend::Erase:
        return QPainter::CompositionMode_DestinationOut;
    case Blend::Overlay:
        return QPainter::CompositionMode_Overlay;
    case Blend::HardLight:
        return QPainter::CompositionMode_HardLight;
    }
    return QPainter::CompositionMode_SourceOver;
}

void blendOnto(const Canvas &canvas, QPoint place, QImage layer, Blend blend)
{
    // These two cut into the layer that holds them, and do nothing without one.
    if ((blend == Blend::Alpha || blend == Blend::Erase) && !canvas.isLayer)
        return;
    if (blend == Blend::Invert)
        ColorTransform{.add = {255, 255, 255, 0}}.apply(layer);
    if (blend == Blend::Subtract) {
        // max(a, b) - b is a - b, and never below 0.
        canvas.painter.setCompositionMode(QPainter::CompositionMode_Lighten);
        canvas.painter.drawImage(place, layer);
    }
    canvas.painter.setCompositionMode(compositionOf(blend));
    canvas.painter.drawImage(place, layer);
    canvas.painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void fillWithin(QPainter &painter, const QRegion &clip, const QPainterPath &path, const QBrush &brush)
{
    painter.save();
    painter.setClipRegion(clip, Qt::IntersectClip);
    painter.fillPath(path, brush);
    painter.restore();
}

class Renderer
{
public:
    Renderer(const QTransform &stageToDevice, const QRect &device, int version)
        : m_stageToDevice(stageToDevice)
        , m_zoom(strokeScale(stageToDevice))
        , m_farthest(grown(device, std::max(device.width(), device.height()) / 4.0).toAlignedRect())
        // Old players drew bitmaps pixel for pixel, which looks right only at the stage's own size.
        , m_smoothsBitmaps(version >= 8 || !qFuzzyCompare(m_zoom, 1))
    {}

    void draw(const Canvas &canvas, const Node &node)
    {
        const QRect area = touched(node.bounds, canvas.area);
        if (area.isEmpty())
            return;
        if (node.shape)
            drawShape(canvas, node);
        else if (!node.mask.empty())
            drawMasked(canvas, node, area);
        else if (node.needsLayer())
            drawThroughLayer(canvas, node, area);
        else
            drawAll(canvas, node.children);
    }

private:
    static constexpr int worthClipping = 10'000; ///< Pixels; below that, a clip costs more than it saves.

    /// Charges \a area to the work budget, and tells whether any is left. The estimate at loading was for
    /// stage size, so it does not bound the work for a magnified stage.
    bool affords(const QRect &area, qreal costPerPixel)
    {
        m_workLeft -= costPerPixel * area.width() * area.height();
        return m_workLeft > 0;
    }

    /// The pixels within \a limit that something with these bounds on the stage can change.
    [[nodiscard]] QRect touched(const QRectF &bounds, const QRect &limit) const
    {
        return (grown(m_stageToDevice.mapRect(bounds), 1) & QRectF(limit)).toAlignedRect();
    }

    void drawAll(const Canvas &canvas, const std::vector<Node> &nodes)
    {
        for (const Node &node : nodes)
            draw(canvas, node);
    }

    [[nodiscard]] QImage layerOf(const std::vector<Node> &nodes, const QRect &area, bool isMask)
    {
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-area.topLeft());
        drawAll({.painter = painter, .area = area, .isMask = isMask, .isLayer = true}, nodes);
        painter.end();
        return image;
    }

    /// Uses the cheapest way that fits the mask. A rectangle becomes a clip. A single path is filled with the
    /// content as a texture. Any other mask is drawn on a layer, whose alpha is applied to the content.
    void drawMasked(const Canvas &canvas, const Node &node, const QRect &area)
    {
        const std::optional<QPainterPath> outline = solePath(node.mask.front(), m_stageToDevice);
        if (const std::optional<QRect> clip = outline ? asClipRect(*outline, area) : std::nullopt) {
            canvas.painter.save();
            canvas.painter.setClipRect(*clip, Qt::IntersectClip);
            drawAll({canvas.painter, *clip, canvas.isMask, canvas.isLayer}, node.children);
            canvas.painter.restore();
            return;
        }
        if (!affords(area, node.layerCost()))
            return;
        QImage layer = layerOf(node.children, area, canvas.isMask);
        if (outline) {
            QBrush brush(layer);
            brush.setTransform(QTransform::fromTranslate(area.x(), area.y()));
            fillWithin(canvas.painter, area, *outline, brush);
            return;
        }
        QPainter painter(&layer);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.drawImage(0, 0, layerOf(node.mask, area, true));
        painter.end();
        canvas.painter.drawImage(area.topLeft(), layer);
    }

    void drawThroughLayer(const Canvas &canvas, const Node &node, QRect area)
    {
        if (!node.filters.isEmpty())
            area = (grown(area, reachOf(node.filters) * m_zoom) & QRectF(touched(node.bounds, m_farthest)))
                       .toAlignedRect();
        if (!affords(area, node.layerCost()))
            return;
        QImage layer = layerOf(node.children, area, canvas.isMask);
        applyFilters(layer, node.filters, m_zoom);
        node.colors.apply(layer);
        blendOnto(canvas, area.topLeft(), std::move(layer), node.blend);
    }

    void drawShape(const Canvas &canvas, const Node &node)
    {
        const QTransform toDevice = node.toStage * m_stageToDevice;
        for (const Piece &piece : node.shape->pieces) {
            const QRect area = touched(piece.extent.mapped(node.toStage).rect(), canvas.area);
            if (area.isEmpty() || (canvas.isMask && piece.pen) || !affords(area, 1 + brushCost(piece.fill)))
                continue;
            const QBrush brush = canvas.isMask ? Qt::black : brushOf(piece.fill, toDevice, node.colors, area);
            if (brush.style() == Qt::NoBrush)
                continue;
            if (const auto *bitmap = std::get_if<BitmapFill>(&piece.fill))
                canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                             bitmap->smooth && m_smoothsBitmaps);
            if (piece.pen) {
                canvas.painter.strokePath(toDevice.map(piece.path), penOf(*piece.pen, brush, toDevice));
                continue;
            }
            // Smoothing a bitmap costs as much where it is clear, and a cut-out is clear for the most part.
            if (brush.style() == Qt::TexturePattern && area.width() * qint64(area.height()) > worthClipping)
                fillWithin(canvas.painter, inkedRegion(brush, area), toDevice.map(piece.path), brush);
            else
                canvas.painter.fillPath(toDevice.map(piece.path), brush);
            // The background would show between two antialiased fills that meet, so the first is extended
            // under the second.
            if (!piece.seams.isEmpty() && (canvas.isMask || node.colors.keepsOpaque()))
                canvas.painter.strokePath(toDevice.map(piece.seams),
                                          QPen(brush, 1, Qt::SolidLine, Qt::FlatCap));
        }
    }

    [[nodiscard]] QBrush brushOf(const Fill &fill, const QTransform &toDevice, const ColorTransform &colors,
                                 const QRect &area) const
    {
        if (const auto *color = std::get_if<QColor>(&fill))
            return QColor::fromRgba(colors.map(color->rgba()));
        if (const auto *gradient = std::get_if<Gradient>(&fill))
            return gradientBrush(*gradient, toDevice, colors);
        return bitmapBrush(std::get<BitmapFill>(fill), toDevice, colors, area);
    }

    [[nodiscard]] QPen penOf(const Pen &pen, const QBrush &brush, const QTransform &toDevice) const
    {
        const qreal width = pen.width * (pen.scales ? strokeScale(toDevice) : m_zoom / twipsPerPixel);
        QPen result(brush, std::max(1.0, width), Qt::SolidLine, pen.cap, pen.join);
        result.setMiterLimit(pen.miterLimit / 2);
        return result;
    }

    QTransform m_stageToDevice;
    qreal m_zoom;
    QRect m_farthest; ///< How far beyond the device a filter still sees.
    bool m_smoothsBitmaps;
    double m_workLeft = limits::magnifiedDrawingWork;
};

} // namespace

void render(QPainter &painter, const Node &scene, int version)
{
    const QTransform stageToDevice = painter.deviceTransform();
    painter.save();
    const auto [whole, visible] = useDevicePixels(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    Renderer(stageToDevice, whole.toAlignedRect(), version).draw({painter, visible.toAlignedRect()}, scene);
    painter.restore();
}

} // namespace latchkey::media::swf

#include "media/swf/brushes.h"

#include "media/pixels.h"
#include "media/swf/extent.h"

#include <cmath>

namespace latchkey::media::swf {

namespace {

/// Qt interpolates gradients in sRGB. This adds stops in between to approximate interpolation in linear RGB.
QGradientStops interpolatedInLinearRgb(const QGradientStops &stops)
{
    constexpr int steps = 16;
    constexpr float gamma = 2.2F;
    QGradientStops fine = {stops.first()};
    for (qsizetype i = 1; i < stops.size(); ++i) {
        const QColor from = stops[i - 1].second;
        const QColor to = stops[i].second;
        for (int step = 1; step <= steps; ++step) {
            const float share = float(step) / steps;
            const auto mix = [&](float a, float b) {
                return std::pow(std::lerp(std::pow(a, gamma), std::pow(b, gamma), share), 1 / gamma);
            };
            fine.append({std::lerp(stops[i - 1].first, stops[i].first, qreal(share)),
                         QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                                          mix(from.blueF(), to.blueF()),
                                          std::lerp(from.alphaF(), to.alphaF(), share))});
        }
    }
    return fine;
}

QGradientStops stopsOf(const Gradient &gradient, const ColorTransform &colors)
{
    QGradientStops stops = gradient.usesLinearRgb ? interpolatedInLinearRgb(gradient.stops) : gradient.stops;
    // Flash never gets past the first stop that lies at the very end.
    const auto end = std::ranges::find(stops, 1.0, &QGradientStop::first);
    stops.resize(std::min<qsizetype>(stops.size(), end - stops.begin() + 1));
    // Two stops in one place make a hard edge, but Qt would keep only one of them.
    constexpr qreal gap = 1e-6;
    qreal previous = -gap;
    for (auto &[position, color] : stops) {
        position = previous = std::max(position * (1 - gap * stops.size()), previous + gap);
        color = QColor::fromRgba(colors.map(color.rgba()));
    }
    return stops;
}

/// The columns, or the rows, that a brush samples from a bitmap that is tiled or extended without end.
struct Samples
{
    qint64 first = 0;
    qint64 stride = 1;
    std::vector<int> sources; ///< Where each lies in the real bitmap.
};

/// \a perPixel is how many of them one pixel of the device covers. If that is many, some are skipped.
Samples samplesOf(qreal from, qreal to, qreal perPixel, int size, bool repeats)
{
    Samples run = {.stride = std::max<qint64>(1, qint64(perPixel / 2))};
    run.first = (qint64(std::floor(from / run.stride)) - 1) * run.stride;
    for (qint64 index = run.first; index < to + run.stride; index += run.stride)
        run.sources.push_back(
            int(repeats ? (index % size + size) % size : std::clamp<qint64>(index, 0, size - 1)));
    return run;
}

} // namespace

qreal brushCost(const Fill &fill)
{
    constexpr std::array<qreal, std::variant_size_v<Fill>> colorGradientBitmap = {0, 3, 8};
    return colorGradientBitmap[fill.index()];
}

QBrush gradientBrush(const Gradient &gradient, const QTransform &toDevice, const ColorTransform &colors)
{
    constexpr qreal radius = 16'384;
    constexpr qreal farthestFocus = 0.98;
    const QGradientStops stops = stopsOf(gradient, colors);
    const QTransform transform = QTransform::fromScale(radius, radius) * gradient.matrix * toDevice;
    if (std::abs(transform.determinant()) < 1e-4)
        return stops.last().second;

    QGradient ramp = QLinearGradient(-1, 0, 1, 0);
    if (gradient.kind == Gradient::Kind::Radial)
        ramp = QRadialGradient(0, 0, 1, std::clamp(gradient.focus, -farthestFocus, farthestFocus), 0);
    ramp.setSpread(gradient.spread);
    ramp.setInterpolationMode(QGradient::ComponentInterpolation);
    ramp.setStops(stops);
    QBrush brush(ramp);
    brush.setTransform(transform);
    return brush;
}

QBrush bitmapBrush(const BitmapFill &fill, const QTransform &toDevice, const ColorTransform &colors,
                   const QRect &area)
{
    constexpr qreal farthest = 1e12;
    const QTransform fromBitmap = fill.matrix * toDevice;
    bool invertible = false;
    const QTransform toBitmap = fromBitmap.inverted(&invertible);
    const QRectF needed = toBitmap.mapRect(QRectF(area));
    if (fill.image.isNull() || !invertible
        || !(needed.topLeft().manhattanLength() + needed.bottomRight().manhattanLength() < farthest))
        return {};

    // Qt's brush can only tile, whereas a bitmap that does not repeat extends its edge pixels. So the brush
    // gets a patch that covers the whole area.
    const QSizeF perPixel = toBitmap.mapRect(QRectF(0, 0, 1, 1)).size();
    const Samples columns =
        samplesOf(needed.left(), needed.right(), perPixel.width(), fill.image.width(), fill.repeats);
    const Samples rows =
        samplesOf(needed.top(), needed.bottom(), perPixel.height(), fill.image.height(), fill.repeats);
    const bool isOpaque = !fill.image.hasAlphaChannel() && colors.keepsOpaque();
    QImage patch(int(columns.sources.size()), int(rows.sources.size()),
                 isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (patch.isNull())
        return {};
    QRgb *out = pixelsOf(patch).data();
    for (const int row : rows.sources) {
        const auto *in = reinterpret_cast<const QRgb *>(fill.image.constScanLine(row));
        for (const int column : columns.sources)
            *out++ = in[column];
    }
    colors.apply(patch);

    QBrush brush(patch);
    brush.setTransform(QTransform(columns.stride, 0, 0, rows.stride, columns.first, rows.first) * fromBitmap);
    return brush;
}

QRegion inkedRegion(const QBrush &brush, const QRect &area)
{
    constexpr int mostBands = 32;
    const QImage patch = brush.textureImage();
    const int bandHeight = patch.height() / mostBands + 1;
    QRegion region;
    for (int top = 0; top < patch.height(); top += bandHeight) {
        // Smoothing spreads a pixel into its neighbours.
        const QRectF inked = grown(inkedRect(patch, top, bandHeight), 1);
        region += (brush.transform().mapRect(inked) & QRectF(area)).toAlignedRect();
    }
    return region;
}

} // namespace latchkey::media::swf

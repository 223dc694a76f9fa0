#include "media/swf/brushes.h"

#include "media/swf/pixels.h"

#include <cmath>

namespace latchkey::media::swf {

namespace {

/// Adds stops, so that mixing them as they are comes close to mixing the given ones as light.
QGradientStops mixedAsLight(const QGradientStops &stops)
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
    QGradientStops stops = gradient.mixesLinearLight ? mixedAsLight(gradient.stops) : gradient.stops;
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

/// \a share is out of 256.
QRgb mixed(QRgb from, QRgb to, quint32 share)
{
    constexpr quint32 everyOther = 0x00FF00FF;
    const quint32 low = (from & everyOther) * (256 - share) + (to & everyOther) * share;
    const quint32 high = (from >> 8 & everyOther) * (256 - share) + (to >> 8 & everyOther) * share;
    return (low >> 8 & everyOther) | (high & ~everyOther);
}

/// Looks up a bitmap's colour at any place. Qt's own brush can only tile, whereas a bitmap that does not
/// repeat extends its edge pixels.
class Sampler
{
public:
    static constexpr int fractionBits = 24;

    explicit Sampler(const BitmapFill &fill)
        : m_pixels(reinterpret_cast<const QRgb *>(fill.image.constBits()))
        , m_width(fill.image.width())
        , m_height(fill.image.height())
        , m_repeats(fill.repeats)
    {}

    static qint64 fixed(qreal value) { return qint64(std::clamp(value, -1e6, 1e6) * (1 << fractionBits)); }

    [[nodiscard]] QRgb nearest(qint64 x, qint64 y) const
    {
        return row(y >> fractionBits)[column(x >> fractionBits)];
    }

    [[nodiscard]] QRgb smooth(qint64 x, qint64 y) const
    {
        const qint64 left = column(x >> fractionBits);
        const qint64 right = column((x >> fractionBits) + 1);
        const QRgb *upper = row(y >> fractionBits);
        const QRgb *lower = row((y >> fractionBits) + 1);
        const quint32 across = (x >> (fractionBits - 8)) & 255;
        return mixed(mixed(upper[left], upper[right], across), mixed(lower[left], lower[right], across),
                     (y >> (fractionBits - 8)) & 255);
    }

private:
    [[nodiscard]] qint64 within(qint64 index, qint64 count) const
    {
        if (index >= 0 && index < count)
            return index;
        return m_repeats ? (index % count + count) % count : std::clamp<qint64>(index, 0, count - 1);
    }

    [[nodiscard]] qint64 column(qint64 x) const { return within(x, m_width); }
    [[nodiscard]] const QRgb *row(qint64 y) const { return m_pixels + within(y, m_height) * m_width; }

    const QRgb *m_pixels;
    qint64 m_width;
    qint64 m_height;
    bool m_repeats;
};

} // namespace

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
    bool invertible = false;
    const QTransform toBitmap = (fill.matrix * toDevice).inverted(&invertible);
    if (fill.image.isNull() || !invertible)
        return {};
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return {};

    const Sampler sampler(fill);
    const QPointF half(0.5, 0.5);
    const qint64 stepX = Sampler::fixed(toBitmap.m11());
    const qint64 stepY = Sampler::fixed(toBitmap.m12());
    QRgb *out = pixelsOf(image).data();
    for (int row = area.top(); row <= area.bottom(); ++row) {
        const QPointF start =
            toBitmap.map(QPointF(area.left(), row) + half) - (fill.smooth ? half : QPointF());
        qint64 x = Sampler::fixed(start.x());
        qint64 y = Sampler::fixed(start.y());
        for (const QRgb *end = out + area.width(); out != end; x += stepX, y += stepY)
            *out++ = fill.smooth ? sampler.smooth(x, y) : sampler.nearest(x, y);
    }
    colors.apply(image);

    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(area.x(), area.y()));
    return brush;
}

} // namespace latchkey::media::swf

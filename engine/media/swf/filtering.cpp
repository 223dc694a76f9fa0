#include "media/swf/filtering.h"

#include "media/pixels.h"

#include <QPainter>

#include <cmath>
#include <vector>

namespace latchkey::media::swf {

namespace {

/// Averages \a count bytes, \a stride apart, over a box that need not be a whole number of them wide.
void blurLine(uchar *line, qsizetype stride, int count, qreal box, std::vector<int> &sums)
{
    sums.resize(count + 1);
    int *before = sums.data(); // For each place, the sum of all before it
    for (int i = 0; i < count; ++i)
        before[i + 1] = before[i] + line[i * stride];
    const auto within = [&](int i, int radius) {
        return float(before[std::min(count, i + radius + 1)] - before[std::max(0, i - radius)]);
    };
    const int radius = int((box - 1) / 2);
    const auto outer = float(((box - 1) / 2 - radius) / box);
    const auto inner = float(1 / box) - outer;
    for (int i = 0; i < count; ++i)
        line[i * stride] = toLevel(within(i, radius) * inner + within(i, radius + 1) * outer);
}

void apply(QImage &image, const Blur &blur, qreal zoom)
{
    const QSizeF box = blur.box * zoom;
    const int channels = image.depth() / 8;
    std::vector<int> sums;
    for (int pass = 0; pass < blur.passes; ++pass) {
        for (int row = 0; box.width() > 1 && row < image.height() * channels; ++row)
            blurLine(image.scanLine(row / channels) + row % channels, channels, image.width(), box.width(),
                     sums);
        for (int column = 0; box.height() > 1 && column < image.width() * channels; ++column)
            blurLine(image.bits() + column, image.bytesPerLine(), image.height(), box.height(), sums);
    }
}

/// The shadow alone, before the object covers it or cuts it.
QImage castShadow(const QImage &image, const Shadow &shadow, qreal zoom)
{
    QImage cover = image.convertToFormat(QImage::Format_Alpha8)
                       .copy(image.rect().translated(-(shadow.offset * zoom).toPoint()));
    apply(cover, shadow.blur, zoom);

    std::array<QRgb, 256> shades{};
    for (int level = 0; level < std::ssize(shades); ++level) {
        const int strong = toLevel(float((shadow.inner ? 255 - level : level) * shadow.strength));
        shades[level] = qPremultiply(qRgba(shadow.color.red(), shadow.color.green(), shadow.color.blue(),
                                           strong * shadow.color.alpha() / 255));
    }
    QImage cast(image.size(), image.format());
    QRgb *out = pixelsOf(cast).data();
    for (int y = 0; y < cover.height(); ++y)
        out = std::transform(cover.constScanLine(y), cover.constScanLine(y) + cover.width(), out,
                             [&](uchar level) { return shades[level]; });
    return cast;
}

QPainter::CompositionMode compositionOf(const Shadow &shadow)
{
    if (shadow.inner)
        return shadow.showsObject && !shadow.knocksOut ? QPainter::CompositionMode_SourceAtop
                                                       : QPainter::CompositionMode_SourceIn;
    if (shadow.knocksOut)
        return QPainter::CompositionMode_SourceOut;
    return shadow.showsObject ? QPainter::CompositionMode_DestinationOver : QPainter::CompositionMode_Source;
}

void apply(QImage &image, const Shadow &shadow, qreal zoom)
{
    const QImage cast = castShadow(image, shadow, zoom);
    QPainter painter(&image);
    painter.setCompositionMode(compositionOf(shadow));
    painter.drawImage(0, 0, cast);
}

void apply(QImage &image, const ColorMatrix &matrix, qreal /*zoom*/)
{
    for (QRgb &pixel : pixelsOf(image)) {
        if (pixel == 0)
            continue;
        const QRgb color = qUnpremultiply(pixel);
        const auto level = [&](size_t channel) {
            const float *row = &matrix[channel * 5];
            return toLevel(row[0] * qRed(color) + row[1] * qGreen(color) + row[2] * qBlue(color)
                           + row[3] * qAlpha(color) + row[4]);
        };
        pixel = qPremultiply(qRgba(level(0), level(1), level(2), level(3)));
    }
}

} // namespace

void applyFilters(QImage &image, const Filters &filters, qreal zoom)
{
    for (const Filter &filter : filters)
        std::visit([&](const auto &kind) { swf::apply(image, kind, zoom); }, filter);
}

} // namespace latchkey::media::swf

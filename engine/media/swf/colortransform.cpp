#include "media/swf/colortransform.h"

#include "media/pixels.h"
#include "media/swf/reader.h"

namespace latchkey::media::swf {

ColorTransform ColorTransform::read(Reader &reader, int channels)
{
    reader.align();
    const bool adds = reader.flag();
    const bool multiplies = reader.flag();
    const int size = int(reader.bits(4));
    ColorTransform transform;
    for (int channel = 0; multiplies && channel < channels; ++channel)
        transform.multiply[channel] = float(reader.signedBits(size)) / 256;
    for (int channel = 0; adds && channel < channels; ++channel)
        transform.add[channel] = float(reader.signedBits(size));
    reader.align();
    return transform;
}

ColorTransform ColorTransform::tint(const QColor &color)
{
    return {.multiply = {color.redF(), color.greenF(), color.blueF(), color.alphaF()}};
}

ColorTransform ColorTransform::then(const ColorTransform &outer) const
{
    // Flash keeps these in 16 bits.
    ColorTransform both;
    for (size_t channel = 0; channel < multiply.size(); ++channel) {
        const float factor = outer.multiply[channel];
        both.multiply[channel] = std::clamp(multiply[channel] * factor, -128.0F, 128.0F);
        both.add[channel] = std::clamp(add[channel] * factor + outer.add[channel], -32768.0F, 32767.0F);
    }
    return both;
}

int ColorTransform::mapLevel(size_t channel, int level) const
{
    return toLevel(float(level) * multiply[channel] + add[channel]);
}

QRgb ColorTransform::map(QRgb color) const
{
    return qRgba(mapLevel(0, qRed(color)), mapLevel(1, qGreen(color)), mapLevel(2, qBlue(color)),
                 mapLevel(3, qAlpha(color)));
}

void ColorTransform::apply(QImage &image) const
{
    if (*this == ColorTransform())
        return;
    std::array<std::array<uchar, 256>, 4> levels{};
    for (size_t channel = 0; channel < levels.size(); ++channel) {
        for (int level = 0; level < std::ssize(levels[channel]); ++level)
            levels[channel][level] = mapLevel(channel, level);
    }
    for (QRgb &pixel : pixelsOf(image)) {
        if (pixel == 0)
            continue;
        const QRgb color = qUnpremultiply(pixel);
        pixel = qPremultiply(qRgba(levels[0][qRed(color)], levels[1][qGreen(color)], levels[2][qBlue(color)],
                                   levels[3][qAlpha(color)]));
    }
}

} // namespace latchkey::media::swf

#include "media/swf/colortransform.h"

#include "media/swf/pixels.h"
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

QRgb ColorTransform::map(QRgb color) const
{
    const auto level = [&](size_t channel, int value) {
        return toLevel(float(value) * multiply[channel] + add[channel]);
    };
    return qRgba(level(0, qRed(color)), level(1, qGreen(color)), level(2, qBlue(color)),
                 level(3, qAlpha(color)));
}

void ColorTransform::apply(QImage &image) const
{
    if (*this == ColorTransform())
        return;
    for (QRgb &pixel : pixelsOf(image)) {
        if (pixel != 0)
            pixel = qPremultiply(map(qUnpremultiply(pixel)));
    }
}

} // namespace latchkey::media::swf

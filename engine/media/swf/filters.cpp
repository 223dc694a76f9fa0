#include "media/swf/filters.h"

#include "media/swf/library.h"

#include <cmath>

namespace latchkey::media::swf {

namespace {

constexpr qreal longest = 255; // As in Flash
constexpr int mostPasses = 3;  // More look the same.

QSizeF readBox(Reader &reader)
{
    return {std::clamp(reader.fixed16(), 0.0, longest), std::clamp(reader.fixed16(), 0.0, longest)};
}

int readPasses(Reader &reader)
{
    const int passes = std::min(int(reader.bits(5)), mostPasses);
    reader.align();
    return passes;
}

Shadow readShadow(Reader &reader, bool hasOffset)
{
    Shadow shadow = {.color = reader.rgba(), .blur = {readBox(reader)}};
    if (hasOffset) {
        const qreal angle = reader.fixed16();
        shadow.offset =
            QPointF(std::cos(angle), std::sin(angle)) * std::clamp(reader.fixed16(), -longest, longest);
    }
    shadow.strength = reader.u16() / 256.0;
    shadow.inner = reader.flag();
    shadow.knocksOut = reader.flag();
    shadow.showsObject = reader.flag();
    shadow.blur.passes = readPasses(reader);
    return shadow;
}

qreal reachOf(const Blur &blur)
{
    return std::max(blur.box.width(), blur.box.height()) / 2 * blur.passes;
}

} // namespace

Filters readFilters(Reader &reader, Library &library)
{
    enum { DropShadow, PlainBlur, Glow, Bevel, GradientGlow, Convolution, Matrix, GradientBevel };
    Filters filters;
    for (int left = reader.u8(); left > 0; --left) {
        library.walker.spend(1);
        switch (const int kind = reader.u8()) {
        case DropShadow:
        case Glow:
            filters.append(readShadow(reader, kind == DropShadow));
            break;
        case PlainBlur:
            filters.append(Blur{readBox(reader), readPasses(reader)});
            break;
        case Matrix:
            std::ranges::generate(std::get<ColorMatrix>(filters.emplace_back(ColorMatrix())),
                                  [&] { return reader.float32(); });
            break;
        case Bevel:
            reader.bytes(27);
            library.omissions.insert(Omission::BevelFilter);
            break;
        case GradientGlow:
        case GradientBevel:
            reader.bytes(reader.u8() * 5 + 19);
            library.omissions.insert(kind == GradientGlow ? Omission::GradientGlowFilter
                                                          : Omission::BevelFilter);
            break;
        case Convolution:
            reader.bytes(qint64(4) * reader.u8() * reader.u8() + 13);
            library.omissions.insert(Omission::ConvolutionFilter);
            break;
        default:
            throw Damage();
        }
    }
    return filters;
}

qreal reachOf(const Filters &filters)
{
    qreal reach = 0;
    for (const Filter &filter : filters) {
        if (const auto *blur = std::get_if<Blur>(&filter))
            reach += reachOf(*blur);
        else if (const auto *shadow = std::get_if<Shadow>(&filter))
            reach += reachOf(shadow->blur) + shadow->offset.manhattanLength();
    }
    return reach;
}

} // namespace latchkey::media::swf

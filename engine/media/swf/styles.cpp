#include "media/swf/styles.h"

#include "media/swf/library.h"

#include <algorithm>

namespace latchkey::media::swf {

namespace {

class StyleReader
{
public:
    StyleReader(Reader &reader, StyleFormat format, Library &library)
        : m_reader(reader)
        , m_format(format)
        , m_library(library)
    {}

    Styles styles()
    {
        Styles styles;
        styles.fills.resize(count());
        std::ranges::generate(styles.fills, [&] { return fill(); });
        styles.lines.resize(count());
        std::ranges::generate(styles.lines, [&] { return line(); });
        return styles;
    }

private:
    template <typename Read>
    auto ownSide(const Read &read)
    {
        const auto first = read();
        if (m_format.side == StyleFormat::Side::Only)
            return first;
        const auto second = read();
        return m_format.side == StyleFormat::Side::Start ? first : second;
    }

    int count()
    {
        int count = m_reader.u8();
        if (count == 0xFF && m_format.version >= 2)
            count = m_reader.u16();
        m_library.walker.spend(count);
        return count;
    }

    QColor oneColor() { return m_format.version >= 3 ? m_reader.rgba() : m_reader.rgb(); }
    QColor color()
    {
        return ownSide([&] { return oneColor(); });
    }
    QTransform matrix()
    {
        return ownSide([&] { return m_reader.matrix(); });
    }

    Fill fill()
    {
        enum { Solid = 0, Linear = 0x10, Radial = 0x12, Focal = 0x13, FirstBitmap = 0x40, LastBitmap = 0x43 };
        const int type = m_reader.u8();
        if (type == Solid)
            return color();
        if (type >= FirstBitmap && type <= LastBitmap) {
            const QImage image = m_library.bitmaps.value(m_reader.u16());
            return BitmapFill{
                .image = image, .matrix = matrix(), .repeats = !(type & 1), .smooth = !(type & 2)};
        }
        if (type != Linear && type != Radial && type != Focal)
            throw Damage();

        Gradient gradient = this->gradient(type == Linear ? Gradient::Kind::Linear : Gradient::Kind::Radial);
        if (type == Focal)
            gradient.focus = ownSide([&] { return m_reader.fixed8(); });
        return gradient.stops.isEmpty() ? Fill(QColor(Qt::transparent)) : Fill(gradient);
    }

    Gradient gradient(Gradient::Kind kind)
    {
        constexpr std::array spreads = {QGradient::PadSpread, QGradient::ReflectSpread,
                                        QGradient::RepeatSpread, QGradient::PadSpread};
        Gradient gradient = {.kind = kind, .matrix = matrix()};
        gradient.spread = spreads[m_reader.bits(2)];
        gradient.usesLinearRgb = m_reader.bits(2) == 1;
        gradient.stops.resize(m_reader.bits(4));
        for (QGradientStop &stop : gradient.stops)
            stop = ownSide([&] { return QGradientStop{m_reader.u8() / 255.0, oneColor()}; });
        return gradient;
    }

    LineStyle line()
    {
        Pen pen = {.width = qreal(ownSide([&] { return m_reader.u16(); }))};
        if (m_format.version < 4)
            return {pen, color()};

        constexpr std::array caps = {Qt::RoundCap, Qt::FlatCap, Qt::SquareCap, Qt::RoundCap};
        constexpr std::array joins = {Qt::RoundJoin, Qt::BevelJoin, Qt::MiterJoin, Qt::RoundJoin};
        pen.cap = caps[m_reader.bits(2)];
        pen.join = joins[m_reader.bits(2)];
        const bool filled = m_reader.flag();
        pen.scales = m_reader.bits(2) != 3; // NoHScaleFlag and NoVScaleFlag
        m_reader.bits(6);                   // Pixel hinting
        pen.closes = !m_reader.flag();
        m_reader.bits(2); // The cap at the end; a QPen has one for both.
        if (pen.join == Qt::MiterJoin)
            pen.miterLimit = m_reader.u16() / 256.0;
        return {pen, filled ? fill() : color()};
    }

    Reader &m_reader;
    StyleFormat m_format;
    Library &m_library;
};

} // namespace

Styles readStyles(Reader &reader, StyleFormat format, Library &library)
{
    return StyleReader(reader, format, library).styles();
}

bool isOpaque(const Fill &fill)
{
    if (const auto *color = std::get_if<QColor>(&fill))
        return color->alpha() == 255;
    if (const auto *bitmap = std::get_if<BitmapFill>(&fill))
        return !bitmap->image.isNull() && !bitmap->image.hasAlphaChannel();
    return std::ranges::all_of(std::get<Gradient>(fill).stops,
                               [](const QGradientStop &stop) { return stop.second.alpha() == 255; });
}

} // namespace latchkey::media::swf

#include "media/swf/morph.h"

#include "media/swf/reader.h"

#include <cmath>

namespace latchkey::media::swf {

namespace {

/// Linear interpolation for each type that a morph contains. `share` runs from 0 to 1.
struct Interpolator
{
    qreal share;

    qreal operator()(qreal from, qreal to) const { return from + (to - from) * share; }
    QPoint operator()(QPoint from, QPoint to) const { return from + (to - from) * share; }

    QColor operator()(const QColor &from, const QColor &to) const
    {
        const auto channel = [&](int (QColor::*get)() const) {
            return qRound((*this)((from.*get)(), (to.*get)()));
        };
        return {channel(&QColor::red), channel(&QColor::green), channel(&QColor::blue),
                channel(&QColor::alpha)};
    }

    QTransform operator()(const QTransform &from, const QTransform &to) const
    {
        const auto cell = [&](qreal (QTransform::*get)() const) {
            return (*this)((from.*get)(), (to.*get)());
        };
        return {cell(&QTransform::m11), cell(&QTransform::m12), cell(&QTransform::m21),
                cell(&QTransform::m22), cell(&QTransform::dx),  cell(&QTransform::dy)};
    }

    Gradient operator()(Gradient from, const Gradient &to) const
    {
        from.matrix = (*this)(from.matrix, to.matrix);
        from.focus = (*this)(from.focus, to.focus);
        for (qsizetype i = 0; i < from.stops.size(); ++i) {
            auto &[position, color] = from.stops[i];
            position = (*this)(position, to.stops[i].first);
            color = (*this)(color, to.stops[i].second);
        }
        return from;
    }

    BitmapFill operator()(BitmapFill from, const BitmapFill &to) const
    {
        from.matrix = (*this)(from.matrix, to.matrix);
        return from;
    }

    Fill operator()(const Fill &from, const Fill &to) const
    {
        return std::visit([&]<typename T>(const T &start) { return Fill((*this)(start, std::get<T>(to))); },
                          from);
    }

    LineStyle operator()(LineStyle from, const LineStyle &to) const
    {
        from.pen.width = (*this)(from.pen.width, to.pen.width);
        from.fill = (*this)(from.fill, to.fill);
        return from;
    }

    Edge operator()(Edge from, const Edge &to) const
    {
        from.from = (*this)(from.from, to.from);
        from.control = (*this)(from.control, to.control);
        from.to = (*this)(from.to, to.to);
        from.curved |= to.curved;
        return from;
    }

    template <typename T>
    std::vector<T> operator()(std::vector<T> from, const std::vector<T> &to) const
    {
        std::ranges::transform(from, to, from.begin(), *this);
        return from;
    }
};

} // namespace

Morph::Morph(Reader &reader, int version, Library &library)
{
    for (int bounds = 0; bounds < 2 * version; ++bounds)
        reader.rect();
    if (version >= 2)
        reader.u8(); // Which kinds of stroke occur
    reader.u32();    // Where the end edges are: straight after the start edges

    const StyleFormat start = {.version = version + 2, .side = StyleFormat::Side::Start};
    const StyleFormat end = {.version = version + 2, .side = StyleFormat::Side::End};
    Reader again = reader;
    Styles endStyles = readStyles(again, end, library);
    Styles startStyles = readStyles(reader, start, library);
    m_start = readOutlines(reader, std::move(startStyles), start, library).front();
    m_end = readOutlines(reader, std::move(endStyles), end, library).front();

    // Edges pair up by their order alone, whatever moves lie between them.
    const size_t count = std::min(m_start.edges.size(), m_end.edges.size());
    m_start.edges.resize(count);
    m_end.edges.resize(count);
}

SharedShape Morph::at(int ratio) const
{
    const Interpolator mix = {qreal(ratio) / lastRatio};
    const Styles styles = {mix(m_start.styles.fills, m_end.styles.fills),
                           mix(m_start.styles.lines, m_end.styles.lines)};
    return buildShape({{styles, mix(m_start.edges, m_end.edges)}});
}

qsizetype Morph::parts() const
{
    return std::ssize(m_start.edges) + std::ssize(m_start.styles.fills) + std::ssize(m_start.styles.lines);
}

} // namespace latchkey::media::swf

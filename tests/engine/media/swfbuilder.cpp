#include "media/swfbuilder.h"

#include "media/mediasupport.h"

#include <lzma.h>

namespace latchkey::test::swf {

namespace {

constexpr int twips = 20;

QPoint inTwips(QPointF point)
{
    return (point * twips).toPoint();
}

} // namespace

Bits &Bits::add(qint64 value, int count)
{
    for (int bit = count - 1; bit >= 0; --bit, m_used = (m_used + 1) % 8) {
        if (m_used == 0)
            m_bytes += '\0';
        m_bytes.back() = char(m_bytes.back() | ((value >> bit) & 1) << (7 - m_used));
    }
    return *this;
}

QByteArray u8(int value)
{
    return {1, char(value)};
}

QByteArray u16(int value)
{
    return u8(value) + u8(value >> 8);
}

QByteArray u32(qint64 value)
{
    return u16(int(value & 0xFFFF)) + u16(int(value >> 16));
}

QByteArray rgb(const QColor &color)
{
    return u8(color.red()) + u8(color.green()) + u8(color.blue());
}

QByteArray rgba(const QColor &color)
{
    return rgb(color) + u8(color.alpha());
}

QByteArray rect(const QRect &rect)
{
    Bits bits;
    bits.add(24, 5);
    for (const qint64 side : {rect.x(), rect.x() + rect.width(), rect.y(), rect.y() + rect.height()})
        bits.add(side * twips, 24);
    return bits.bytes();
}

QByteArray matrix(const QTransform &transform)
{
    Bits bits;
    const auto addPair = [&](qreal first, qreal second, int unit) {
        bits.add(30, 5).add(qRound64(first * unit), 30).add(qRound64(second * unit), 30);
    };
    bits.add(1, 1);
    addPair(transform.m11(), transform.m22(), 65536);
    bits.add(1, 1);
    addPair(transform.m12(), transform.m21(), 65536);
    addPair(transform.dx(), transform.dy(), twips);
    return bits.bytes();
}

QByteArray colorTransform(const QList<int> &multiply, const QList<int> &add)
{
    Bits bits;
    bits.add(!add.isEmpty(), 1).add(!multiply.isEmpty(), 1).add(12, 4);
    for (const int term : multiply + add)
        bits.add(term, 12);
    return bits.bytes();
}

QRect cells(int index, int count)
{
    return {index * 10, 0, count * 10, 10};
}

QTransform toCell(int index)
{
    return QTransform::fromTranslate(cells(index).x(), 0);
}

QList<QPointF> around(const QRectF &rect)
{
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft(), rect.topLeft()};
}

QByteArray records(const QList<Contour> &contours)
{
    Bits bits;
    bits.add(4, 4).add(4, 4);
    for (const Contour &contour : contours) {
        const QPoint start = inTwips(contour.points.first());
        bits.add(0b001111, 6).add(20, 5).add(start.x(), 20).add(start.y(), 20);
        bits.add(contour.leftFill, 4).add(contour.rightFill, 4).add(contour.line, 4);
        for (qsizetype i = 1; i < contour.points.size(); ++i) {
            const QPoint step = inTwips(contour.points[i] - contour.points[i - 1]);
            bits.add(0b11, 2).add(15, 4).add(1, 1).add(step.x(), 17).add(step.y(), 17);
        }
    }
    return bits.add(0, 6).bytes();
}

QByteArray solid(const QColor &color)
{
    return u8(0) + rgba(color);
}

QByteArray gradient(int type, const QRect &box, const QList<std::pair<int, QColor>> &stops, int flags)
{
    constexpr qreal span = 32768.0 / twips;
    const QPointF middle = QRectF(box).center();
    QByteArray style = u8(type)
                       + matrix({box.width() / span, 0, 0, box.height() / span, middle.x(), middle.y()})
                       + u8(flags | int(stops.size()));
    for (const auto &[ratio, color] : stops)
        style += u8(ratio) + rgba(color);
    return style;
}

QByteArray bitmapFill(int type, int bitmap, const QTransform &transform)
{
    return u8(type) + u16(bitmap) + matrix(QTransform::fromScale(twips, twips) * transform);
}

QByteArray tag(int code, const QByteArray &body)
{
    return (body.size() < 63 ? u16(code << 6 | int(body.size())) : u16(code << 6 | 63) + u32(body.size()))
           + body;
}

QByteArray shape(int id, const QByteArrayList &fills, const QByteArrayList &lines,
                 const QList<Contour> &contours, std::optional<int> shape4Flags)
{
    const QByteArray head = u16(id) + rect({}) + (shape4Flags ? rect({}) + u8(*shape4Flags) : QByteArray());
    return tag(shape4Flags ? 83 : 32, head + u8(int(fills.size())) + fills.join() + u8(int(lines.size()))
                                          + lines.join() + records(contours));
}

QByteArray box(int id, const QByteArray &fill, const QRect &area)
{
    return shape(id, {fill}, {}, {{around(area)}});
}

QByteArray box(int id, Qt::GlobalColor color, const QRect &area)
{
    return box(id, solid(color), area);
}

QByteArray sprite(int id, const QByteArray &tags)
{
    return tag(39, u16(id) + u16(1) + tags + showFrame() + tag(0));
}

QByteArray place(int depth, int character, const Placing &placing)
{
    int flags = placing.moves ? 1 : 0;
    QByteArray fields;
    const auto add = [&](bool present, int flag, const QByteArray &field) {
        flags |= present ? flag : 0;
        fields += present ? field : QByteArray();
    };
    add(character != 0, 0x2, u16(character));
    add(placing.matrix.has_value(), 0x4, matrix(placing.matrix.value_or(QTransform())));
    add(!placing.colors.isEmpty(), 0x8, placing.colors);
    add(placing.ratio.has_value(), 0x10, u16(placing.ratio.value_or(0)));
    add(placing.masksUpTo != 0, 0x40, u16(placing.masksUpTo));
    add(!placing.filters.isEmpty(), 0x100, u8(int(placing.filters.size())) + placing.filters.join());
    add(placing.blend != 0, 0x200, u8(placing.blend));
    add(placing.hidden, 0x2000, u8(0));
    return flags > 0xFF ? tag(70, u16(flags) + u16(depth) + fields)
                        : tag(26, u8(flags) + u16(depth) + fields);
}

QByteArray moveTo(int depth, int cell)
{
    return place(depth, 0, {.matrix = toCell(cell), .moves = true});
}

QByteArray showFrame()
{
    return tag(1);
}

QByteArray script(const QByteArray &actions)
{
    return tag(12, actions + u8(0));
}

QByteArray movie(int width, const QByteArray &tags, int version)
{
    return movie(cells(0, width), tags, version);
}

QByteArray movie(const QRect &stage, const QByteArray &tags, int version)
{
    const QByteArray body = rect(stage) + u16(25 * 256) + u16(1) + tags + showFrame() + tag(0);
    return "FWS" + u8(version) + u32(body.size() + 8) + body;
}

QByteArray withZlib(const QByteArray &movie)
{
    return 'C' + movie.mid(1, 7) + deflated(movie.mid(8));
}

QByteArray withLzma(const QByteArray &movie)
{
    lzma_options_lzma options;
    lzma_lzma_preset(&options, 0);
    const std::array<lzma_filter, 2> filters = {{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
    QByteArray properties(5, 0);
    lzma_properties_encode(filters.data(), reinterpret_cast<quint8 *>(properties.data()));

    QByteArray stream(movie.size() + 1024, 0);
    size_t size = 0;
    if (lzma_raw_buffer_encode(filters.data(), nullptr, reinterpret_cast<const quint8 *>(movie.data()) + 8,
                               movie.size() - 8, reinterpret_cast<quint8 *>(stream.data()), &size,
                               stream.size())
        != LZMA_OK)
        qFatal("LZMA failed");
    return 'Z' + movie.mid(1, 7) + u32(qint64(size)) + properties + stream.left(qsizetype(size));
}

} // namespace latchkey::test::swf

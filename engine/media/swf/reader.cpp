#include "media/swf/reader.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace latchkey::media::swf {

quint32 Reader::bits(int count)
{
    if (count > 32 || count > bitsLeft())
        throw Damage();
    const qint64 end = m_position + count;
    const char *data = m_data.data();
    quint64 window = 0;
    for (qint64 byte = m_position / 8; byte * 8 < end; ++byte)
        window = window << 8 | quint8(data[byte]);
    m_position = end;
    return (window >> (-end & 7)) & ((quint64(1) << count) - 1);
}

qint32 Reader::signedBits(int count)
{
    const quint32 value = bits(count);
    return count == 0 ? 0 : qint32(value << (32 - count)) >> (32 - count);
}

QByteArrayView Reader::bytes(qint64 count)
{
    align();
    if (count < 0 || count > bytesLeft())
        throw Damage();
    const QByteArrayView view = m_data.sliced(m_position / 8, count);
    m_position += count * 8;
    return view;
}

QByteArrayView Reader::string()
{
    const QByteArrayView text = bytes(Reader(*this).rest().indexOf('\0'));
    bytes(1);
    return text;
}

int Reader::u8()
{
    return quint8(bytes(1).front());
}

int Reader::u16()
{
    return qFromLittleEndian<quint16>(bytes(2).data());
}

quint32 Reader::u32()
{
    return qFromLittleEndian<quint32>(bytes(4).data());
}

float Reader::float32()
{
    const auto value = std::bit_cast<float>(u32());
    return std::isfinite(value) ? value : 0;
}

QColor Reader::rgb()
{
    const QByteArrayView channels = bytes(3);
    return {quint8(channels[0]), quint8(channels[1]), quint8(channels[2])};
}

QColor Reader::rgba()
{
    QColor color = rgb();
    color.setAlpha(u8());
    return color;
}

QRectF Reader::rect()
{
    align();
    const int size = int(bits(5));
    const qreal left = signedBits(size);
    const qreal right = signedBits(size);
    const qreal top = signedBits(size);
    const qreal bottom = signedBits(size);
    align();
    return {QPointF(left, top), QPointF(right, bottom)};
}

QTransform Reader::matrix()
{
    const auto pair = [&](qreal unit) {
        const int size = int(bits(5));
        const qreal first = signedBits(size);
        return QPointF(first, signedBits(size)) / unit;
    };
    align();
    const QPointF scale = flag() ? pair(65536) : QPointF(1, 1);
    const QPointF skew = flag() ? pair(65536) : QPointF();
    const QPointF shift = pair(1);
    align();
    return {scale.x(), skew.x(), skew.y(), scale.y(), shift.x(), shift.y()};
}

} // namespace latchkey::media::swf

#pragma once

#include <QColor>
#include <QTransform>

namespace latchkey::media::swf {

constexpr qreal twipsPerPixel = 20;

/// Thrown for a tag that ends too soon or makes no sense. The tags around it still count.
struct Damage
{};

/// Reads the basic types of SWF. Whole bytes begin at a byte boundary. Throws Damage at the end of its data.
class Reader
{
public:
    explicit Reader(QByteArrayView data)
        : m_data(data)
    {}

    [[nodiscard]] qint64 bitsLeft() const { return m_data.size() * 8 - m_position; }
    [[nodiscard]] qsizetype bytesLeft() const { return bitsLeft() / 8; }
    void align() { m_position = (m_position + 7) / 8 * 8; }

    quint32 bits(int count);
    qint32 signedBits(int count);
    bool flag() { return bits(1) != 0; }

    QByteArrayView bytes(qint64 count);
    QByteArrayView rest() { return bytes(bytesLeft()); }
    QByteArrayView string();

    int u8();
    int u16();
    int s16() { return qint16(u16()); }
    quint32 u32();
    qreal fixed8() { return s16() / 256.0; }
    qreal fixed16() { return qint32(u32()) / 65536.0; }
    float float32();

    QColor rgb();
    QColor rgba();
    QRectF rect();
    QTransform matrix();

private:
    QByteArrayView m_data;
    qint64 m_position = 0; ///< In bits.
};

} // namespace latchkey::media::swf

#pragma once

#include <QByteArray>
#include <QList>

namespace latchkey::media {

/// One of the parts that a PNG consists of. It refers to the file's content.
struct PngChunk
{
    static constexpr qsizetype signatureBytes = 8;

    QByteArrayView type;
    QByteArrayView data;
    quint32 storedCrc = 0;

    /// Up to and including `IEND`, or else as many as are complete.
    [[nodiscard]] static QList<PngChunk> allOf(QByteArrayView png);

    [[nodiscard]] bool is(QByteArrayView name) const { return type == name; }
    /// Whether a decoder must understand it.
    [[nodiscard]] bool isCritical() const { return (type.front() & 0x20) == 0; }
    [[nodiscard]] bool isIntact() const;
    /// With a checksum that is right.
    [[nodiscard]] QByteArray encoded() const;
};

} // namespace latchkey::media

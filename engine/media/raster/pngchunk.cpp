#include "media/raster/pngchunk.h"

#include <QtEndian>

#include <zlib.h>

namespace latchkey::media {

namespace {

quint32 crcOf(const PngChunk &chunk)
{
    uLong sum = 0;
    for (const QByteArrayView part : {chunk.type, chunk.data}) {
        // Given a null pointer, zlib would begin anew.
        if (!part.isEmpty())
            sum = crc32_z(sum, reinterpret_cast<const Bytef *>(part.data()), part.size());
    }
    return quint32(sum);
}

} // namespace

QList<PngChunk> PngChunk::allOf(QByteArrayView png)
{
    constexpr qsizetype framing = 12;
    QList<PngChunk> chunks;
    for (QByteArrayView rest = png.sliced(std::min(signatureBytes, png.size())); rest.size() >= framing;) {
        const qint64 length = qFromBigEndian<quint32>(rest.data());
        if (length > rest.size() - framing)
            break;
        chunks +=
            {rest.sliced(4, 4), rest.sliced(8, length), qFromBigEndian<quint32>(rest.data() + 8 + length)};
        if (chunks.last().is("IEND"))
            break;
        rest = rest.sliced(length + framing);
    }
    return chunks;
}

bool PngChunk::isIntact() const
{
    return storedCrc == crcOf(*this);
}

QByteArray PngChunk::encoded() const
{
    QByteArray bytes = QByteArray(4, 0).append(type).append(data).append(4, 0);
    qToBigEndian<quint32>(data.size(), bytes.data());
    qToBigEndian(crcOf(*this), bytes.end() - 4);
    return bytes;
}

} // namespace latchkey::media

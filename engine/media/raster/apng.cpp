#include "media/raster/apng.h"

#include "media/raster/rasterreader.h"

#include <QPainter>
#include <QtEndian>

#include <zlib.h>

// libpng does not support APNG. Each frame is therefore repackaged as a PNG of its own, decoded by Qt, and
// composited here.

namespace latchkey::media {

namespace {

constexpr qsizetype signatureBytes = 8;

enum class Disposal : quint8 { None, Background, Previous };

struct Patch
{
    QByteArrayView size; ///< The width and the height, encoded as in an IHDR chunk.
    QRect area;
    std::chrono::milliseconds duration;
    Disposal disposal;
    bool blends;
    QList<QByteArrayView> data;
};

template <typename Number>
Number numberAt(QByteArrayView data, qsizetype offset)
{
    return qFromBigEndian<Number>(data.data() + offset);
}

QByteArray chunkOf(const char *type, QByteArrayView data)
{
    QByteArray chunk = QByteArray(4, 0).append(type).append(data).append(4, 0);
    qToBigEndian<quint32>(data.size(), chunk.data());
    qToBigEndian<quint32>(crc32(0, reinterpret_cast<const Bytef *>(chunk.constData() + 4), data.size() + 4),
                          chunk.end() - 4);
    return chunk;
}

/// \a control is the content of an `fcTL` chunk.
Patch patchOf(QByteArrayView control)
{
    const auto side = [&](qsizetype offset) {
        return int(std::min(numberAt<quint32>(control, offset), 1U << 20));
    };
    const int denominator = numberAt<quint16>(control, 22);
    return {.size = control.sliced(4, 8),
            .area = {side(12), side(16), side(4), side(8)},
            .duration = std::chrono::milliseconds(1000 * numberAt<quint16>(control, 20)
                                                  / (denominator > 0 ? denominator : 100)),
            .disposal = Disposal(control[24]),
            .blends = control[25] != 0};
}

class ApngDecoder
{
public:
    ApngDecoder(QByteArrayView content, QSize size)
        : m_signature(content.first(signatureBytes))
        , m_size(size)
    {
        constexpr qsizetype framing = 12;
        for (QByteArrayView rest = content.sliced(signatureBytes); rest.size() >= framing;) {
            const qint64 length = numberAt<quint32>(rest, 0);
            if (length > rest.size() - framing || !addChunk(rest.sliced(4, 4), rest.sliced(8, length)))
                break;
            rest = rest.sliced(length + framing);
        }
    }

    [[nodiscard]] int frameCount() const { return m_plays ? int(m_patches.size()) : 0; }
    [[nodiscard]] int repeats() const { return int(std::min(m_plays.value_or(1), 65'536U)) - 1; }

    Frame operator()()
    {
        const Patch &patch = m_patches[m_next++];
        const QImage image = RasterReader(pngOf(patch), RasterReader::Orientation::AsStored).read();
        if (image.isNull())
            return {};
        if (m_canvas.isNull()) {
            m_canvas = QImage(m_size, QImage::Format_ARGB32_Premultiplied);
            m_canvas.fill(Qt::transparent);
        }
        QImage shown = m_canvas;
        QPainter painter(&shown);
        painter.setCompositionMode(patch.blends ? QPainter::CompositionMode_SourceOver
                                                : QPainter::CompositionMode_Source);
        painter.drawImage(patch.area, image);
        painter.end();

        if (patch.disposal != Disposal::Previous)
            m_canvas = shown;
        if (patch.disposal == Disposal::Background) {
            painter.begin(&m_canvas);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(patch.area, Qt::black);
        }
        return {shown, patch.duration};
    }

private:
    /// Returns false if the rest of the file is to be ignored.
    bool addChunk(QByteArrayView type, QByteArrayView data)
    {
        static const QList<QByteArrayView> ofColours = {"PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"};
        const auto is = [&](QByteArrayView name) { return type == name; };
        if (is("IHDR") && data.size() > 8) {
            m_pixelFormat = data.sliced(8);
        } else if (is("acTL") && data.size() >= 8) {
            m_plays = numberAt<quint32>(data, 4);
        } else if (is("fcTL") && data.size() >= 26) {
            if (!QRect(QPoint(), m_size).contains(patchOf(data).area))
                return false;
            m_patches += patchOf(data);
        } else if (!m_patches.isEmpty() && (is("IDAT") || is("fdAT"))) {
            m_patches.last().data += data.sliced(is("fdAT") ? std::min<qsizetype>(4, data.size()) : 0);
        } else if (ofColours.contains(type)) {
            m_colours += chunkOf(type.toByteArray().constData(), data);
        }
        return m_plays || !is("IDAT");
    }

    [[nodiscard]] QByteArray pngOf(const Patch &patch) const
    {
        QByteArray png = m_signature.toByteArray()
                         + chunkOf("IHDR", patch.size.toByteArray().append(m_pixelFormat)) + m_colours;
        for (const QByteArrayView data : patch.data)
            png += chunkOf("IDAT", data);
        return png + chunkOf("IEND", {});
    }

    QByteArrayView m_signature;
    QSize m_size;
    QByteArrayView m_pixelFormat; ///< The header, after the size.
    QByteArray m_colours;
    std::optional<quint32> m_plays; ///< 0 for ever.
    QList<Patch> m_patches;
    qsizetype m_next = 0;
    QImage m_canvas;
};

} // namespace

std::optional<Animation> openApng(QByteArrayView content, QSize size)
{
    const ApngDecoder decoder(content, size);
    if (decoder.frameCount() == 0)
        return {};
    return Animation{decoder.frameCount(), decoder.repeats(), decoder};
}

} // namespace latchkey::media

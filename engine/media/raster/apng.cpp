#include "media/raster/apng.h"

#include "media/raster/pngchunk.h"
#include "media/raster/rasterreader.h"

#include <QPainter>
#include <QtEndian>

// libpng does not support APNG. Each frame is therefore repackaged as a PNG of its own, decoded by Qt, and
// composited here.

namespace latchkey::media {

namespace {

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
        : m_signature(content.first(PngChunk::signatureBytes))
        , m_size(size)
    {
        for (const PngChunk &chunk : PngChunk::allOf(content)) {
            if (!addChunk(chunk))
                break;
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
    bool addChunk(const PngChunk &chunk)
    {
        static const QList<QByteArrayView> ofColours = {"PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"};
        const QByteArrayView data = chunk.data;
        if ((chunk.is("fcTL") || chunk.is("fdAT")) && !chunk.isIntact())
            return false;
        if (chunk.is("IHDR") && data.size() > 8) {
            m_pixelFormat = data.sliced(8);
        } else if (chunk.is("acTL") && data.size() >= 8) {
            m_plays = numberAt<quint32>(data, 4);
        } else if (chunk.is("fcTL") && data.size() >= 26) {
            if (!QRect(QPoint(), m_size).contains(patchOf(data).area))
                return false;
            m_patches += patchOf(data);
        } else if (!m_patches.isEmpty() && (chunk.is("IDAT") || chunk.is("fdAT"))) {
            m_patches.last().data += data.sliced(chunk.is("fdAT") ? std::min<qsizetype>(4, data.size()) : 0);
        } else if (ofColours.contains(chunk.type)) {
            m_colours += chunk.encoded();
        }
        return m_plays || !chunk.is("IDAT");
    }

    [[nodiscard]] QByteArray pngOf(const Patch &patch) const
    {
        const QByteArray header = patch.size.toByteArray().append(m_pixelFormat);
        QByteArray png = m_signature.toByteArray() + PngChunk{"IHDR", header}.encoded() + m_colours;
        for (const QByteArrayView data : patch.data)
            png += PngChunk{"IDAT", data}.encoded();
        return png + PngChunk{"IEND"}.encoded();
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

#include "media/raster/rasterreader.h"

#include "media/format.h"
#include "media/medialimits.h"
#include "media/raster/cmykjpeg.h"
#include "media/raster/pngchunk.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QColorSpace>
#include <QtEndian>

#include <algorithm>
#include <mutex>

namespace latchkey::media {

namespace {

/// Qt decodes a GIF at this size, but reports that of the first frame if that is much smaller.
QSize gifScreenSize(const QByteArray &content)
{
    return {qFromLittleEndian<quint16>(content.data() + 6), qFromLittleEndian<quint16>(content.data() + 8)};
}

bool isDamaged(const QList<PngChunk> &png)
{
    return std::ranges::none_of(png, [](const PngChunk &chunk) { return chunk.is("IDAT"); })
           || std::ranges::any_of(
               png, [](const PngChunk &chunk) { return chunk.isCritical() && !chunk.isIntact(); });
}

/// Skips the segments before the first scan, since a thumbnail among them has an end of its own.
bool lacksJpegEnd(const QByteArray &jpeg)
{
    constexpr qsizetype markerBytes = 2;
    qsizetype at = markerBytes;
    while (at + 2 * markerBytes <= jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA')
        at += jpeg[at + 1] == '\xFF' ? 1
                                     : markerBytes + qFromBigEndian<quint16>(jpeg.data() + at + markerBytes);
    return jpeg.indexOf("\xFF\xD9", at) < 0;
}

/// Some programs leave padding after the end.
bool lacksGifEnd(const QByteArray &gif)
{
    return !gif.right(1024).contains(QByteArrayView("\0;", 2));
}

QImage turned(const QImage &image, QImageIOHandler::Transformations how)
{
    QTransform transform;
    transform.rotate(how.testFlag(QImageIOHandler::TransformationRotate90) ? 90 : 0);
    transform.scale(how.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                    how.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    return image.transformed(transform);
}

} // namespace

RasterReader::RasterReader(const QByteArray &content, Orientation orientation)
{
    const QByteArray format = rasterName(formatOf(content));
    if (format.isEmpty())
        return;
    static const QByteArrayList installed = QImageReader::supportedImageFormats();
    if (!installed.contains(format))
        throw Refusal{Tr::tr("Qt's image plug-in for %1 is not installed.").arg(QLatin1String(format))};

    // Qt's own limit is lower than ours, and passing it would look like damage.
    constexpr int deepestPixelBytes = 8;
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit,
                   int(limits::picturePixels * deepestPixelBytes / limits::megabyte + 1));

    // libpng would find the damage only while decoding, and print its own complaint.
    if (formatOf(content) == Format::Png) {
        const QList<PngChunk> chunks = PngChunk::allOf(content);
        if (isDamaged(chunks))
            return;
        // Qt does without the last checksum.
        m_isCutOff = !chunks.last().is("IEND") && !content.right(7).contains("IEND");
    } else if (formatOf(content) == Format::Jpeg) {
        m_isCutOff = lacksJpegEnd(content);
    } else if (formatOf(content) == Format::Gif) {
        m_isCutOff = lacksGifEnd(content);
    }

    m_buffer.setData(content);
    m_reader.setDevice(&m_buffer);
    m_reader.setFormat(format);
    m_reader.setAutoDetectImageFormat(false);
    m_reader.setAutoTransform(orientation == Orientation::ByExif);
    m_size = m_reader.size();
    if (formatOf(content) == Format::Gif && !m_size.isEmpty())
        m_size = m_size.expandedTo(gifScreenSize(content));
    checkPictureSize(m_size);
    if (m_reader.autoTransform()
        && m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        m_size.transpose();
}

int RasterReader::frameCount() const
{
    return m_reader.supportsAnimation() ? std::max(1, m_reader.imageCount()) : 1;
}

bool RasterReader::isUnreadable() const
{
    return m_size.isEmpty() || (m_isCutOff && formatOf(m_buffer.data()) == Format::Png);
}

bool RasterReader::isPlain() const
{
    // A search for bytes is enough here: a false match of a profile's name only costs the caller a
    // conversion.
    const QByteArray &content = m_buffer.data();
    if (m_reader.transformation() != QImageIOHandler::TransformationNone)
        return false;
    if (formatOf(content) == Format::Png)
        return content.right(12).contains("IEND") && !content.contains("iCCP");
    return formatOf(content) == Format::Jpeg && content.endsWith("\xFF\xD9")
           && !content.contains("ICC_PROFILE");
}

QImage RasterReader::read()
{
    if (isUnreadable())
        return {};
    QImage image = formatOf(m_buffer.data()) == Format::Jpeg ? readProfiledCmyk(m_buffer.data()) : QImage();
    if (image.isNull())
        image = m_reader.read();
    else if (m_reader.autoTransform())
        image = turned(image, m_reader.transformation());
    const bool translucent = image.hasAlphaChannel();
    image.convertTo(translucent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

} // namespace latchkey::media

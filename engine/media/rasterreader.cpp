#include "media/rasterreader.h"

#include "media/format.h"
#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/tr.h"

#include <QColorSpace>

namespace latchkey::media {

RasterReader::RasterReader(const QByteArray &content, Orientation orientation)
{
    const QByteArray format = rasterName(formatOf(content));
    if (format.isEmpty())
        return;
    static const QByteArrayList installed = QImageReader::supportedImageFormats();
    if (!installed.contains(format))
        throw Refusal{Tr::tr("Qt's image plug-in for %1 is not installed.").arg(QLatin1String(format))};

    m_buffer.setData(content);
    m_reader.setDevice(&m_buffer);
    m_reader.setFormat(format);
    m_reader.setAutoDetectImageFormat(false);
    m_reader.setAutoTransform(orientation == Orientation::ByExif);
    m_size = m_reader.size();
    checkPictureSize(m_size);
    if (m_reader.autoTransform()
        && m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        m_size.transpose();
}

int RasterReader::frameCount() const
{
    return m_reader.supportsAnimation() ? std::max(1, m_reader.imageCount()) : 1;
}

QImage RasterReader::read()
{
    QImage image = m_reader.read();
    const bool translucent = image.hasAlphaChannel();
    image.convertTo(translucent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

} // namespace latchkey::media

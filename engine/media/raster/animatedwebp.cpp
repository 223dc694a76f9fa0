#include "media/raster/animatedwebp.h"

#include <QColorSpace>

#include <webp/demux.h>

#include <memory>

namespace latchkey::media {

namespace {

QColorSpace colorSpaceOf(const WebPDemuxer *demuxer)
{
    WebPChunkIterator profile;
    if (!WebPDemuxGetChunk(demuxer, "ICCP", 1, &profile))
        return {};
    const QByteArray bytes(reinterpret_cast<const char *>(profile.chunk.bytes),
                           qsizetype(profile.chunk.size));
    WebPDemuxReleaseChunkIterator(&profile);
    return QColorSpace::fromIccProfile(bytes);
}

} // namespace

std::optional<Animation> openAnimatedWebP(QByteArrayView content)
{
    const WebPData data = {reinterpret_cast<const uint8_t *>(content.data()), size_t(content.size())};
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK || !features.has_animation)
        return {};
    const std::shared_ptr<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info))
        return {};

    auto next = [decoder, info, space = colorSpaceOf(WebPAnimDecoderGetDemuxer(decoder.get())),
                 end = 0]() mutable {
        uint8_t *canvas = nullptr;
        const int start = end;
        if (!WebPAnimDecoderGetNext(decoder.get(), &canvas, &end))
            return Frame();
        QImage image =
            QImage(canvas, int(info.canvas_width), int(info.canvas_height), QImage::Format_RGBA8888)
                .copy()
                .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        image.setColorSpace(space);
        image.convertToColorSpace(QColorSpace::SRgb);
        return Frame{image, std::chrono::milliseconds(qint64(end) - start)};
    };
    return Animation{int(info.frame_count), int(info.loop_count) - 1, next};
}

} // namespace latchkey::media

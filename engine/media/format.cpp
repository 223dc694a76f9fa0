#include "media/format.h"

#include <array>

namespace latchkey::media {

namespace {

struct Signature
{
    Format format;
    std::string_view bytes;
    qsizetype offset = 0;
};

constexpr auto signatures = std::to_array<Signature>({
    {Format::Png, "\x89PNG"},
    {Format::Jpeg, "\xFF\xD8"},
    {Format::Gif, "GIF8"},
    {Format::Swf, "FWS"},
    {Format::Swf, "CWS"},
    {Format::Swf, "ZWS"},
    {Format::Ogg, "OggS"},
    {Format::Flac, "fLaC"},
    {Format::Mp3, "ID3"},
    {Format::Svg, "\x1F\x8B"},     // gzip
    {Format::Svg, "\xEF\xBB\xBF"}, // The byte-order marks
    {Format::Svg, "\xFF\xFE"},
    {Format::Svg, "\xFE\xFF"},
    {Format::WebP, "WEBP", 8},
    {Format::Wav, "WAVE", 8},
});

} // namespace

Format formatOf(QByteArrayView content)
{
    for (const auto &[format, bytes, offset] : signatures) {
        if (content.size() > offset && content.sliced(offset).startsWith(QByteArrayView(bytes)))
            return format;
    }
    if (content.size() > 1 && quint8(content[0]) == 0xFF && quint8(content[1]) >= 0xE0)
        return Format::Mp3;
    return content.trimmed().startsWith('<') ? Format::Svg : Format::Unknown;
}

QByteArray rasterName(Format format)
{
    switch (format) {
    case Format::Png:
        return "png";
    case Format::Jpeg:
        return "jpeg";
    case Format::Gif:
        return "gif";
    case Format::WebP:
        return "webp";
    default:
        return {};
    }
}

} // namespace latchkey::media

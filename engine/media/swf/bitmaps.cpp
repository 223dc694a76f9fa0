#include "media/swf/bitmaps.h"

#include "media/format.h"
#include "media/inflate.h"
#include "media/pixels.h"
#include "media/raster/rasterreader.h"
#include "media/swf/library.h"

#include <bit>

namespace latchkey::media::swf {

namespace {

/// No channel of a premultiplied pixel may exceed its alpha, but those of a lossy one do.
QRgb premultiplied(int red, int green, int blue, int alpha)
{
    return qRgba(std::min(red, alpha), std::min(green, alpha), std::min(blue, alpha), alpha);
}

/// Makes a standard JPEG of an SWF's, in which the tables and the image each have their own start and end
/// markers, and stray markers occur too.
QByteArray repairedJpeg(const QByteArray &data)
{
    enum { Marker = 0xFF, Start = 0xD8, End = 0xD9, Scan = 0xDA };
    QByteArray jpeg = "\xFF\xD8";
    Reader reader(data);
    for (;;) {
        Reader segment = reader;
        if (reader.u8() != Marker || Reader(reader).u8() == Marker)
            continue;
        const int code = reader.u8();
        if (code == Scan)
            return jpeg.append(segment.rest()).append("\xFF\xD9");
        if (code != Start && code != End) {
            const qint64 length = reader.bits(16);
            reader.bytes(length - 2);
            jpeg.append(segment.bytes(length + 2));
        }
    }
}

void addAlpha(QImage &image, QByteArrayView compressed)
{
    const std::span<QRgb> pixels = pixelsOf(image);
    const QByteArray alphas = inflated(compressed, std::ssize(pixels));
    if (alphas.size() != std::ssize(pixels))
        return;
    // As premultiplied() does, but to all four bytes alike, which the compiler can do in one step.
    const char *next = alphas.constData();
    for (QRgb &pixel : pixels) {
        const auto alpha = uchar(*next++);
        auto bytes = std::bit_cast<std::array<uchar, 4>>(pixel);
        for (uchar &byte : bytes)
            byte = std::min(byte, alpha);
        pixel = std::bit_cast<QRgb>(bytes);
    }
    image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage readJpeg(Tag tag, Reader &reader, Library &library)
{
    const bool hasAlpha = tag == Tag::DefineBitsJpeg3 || tag == Tag::DefineBitsJpeg4;
    const qint64 length = hasAlpha ? reader.u32() : reader.bytesLeft();
    if (tag == Tag::DefineBitsJpeg4)
        reader.u16(); // How much to deblock
    QByteArray data = reader.bytes(length).toByteArray();
    if (tag == Tag::DefineBits) {
        library.walker.spend(library.jpegTables.size() / 64);
        data.prepend(library.jpegTables);
    }
    const bool isJpeg = formatOf(data) != Format::Png && formatOf(data) != Format::Gif;

    RasterReader raster(isJpeg ? repairedJpeg(data) : data, RasterReader::Orientation::AsStored);
    if (raster.size().isEmpty())
        throw Damage();
    library.pixels.spend(raster.size());
    if (library.reading == Reading::Probe)
        return {};
    QImage image = raster.read();
    if (image.isNull())
        throw Damage();
    if (isJpeg && hasAlpha)
        addAlpha(image, reader.rest());
    return image;
}

enum LosslessFormat { Palette = 3, FifteenBit = 4, ThirtyTwoBit = 5 };

std::array<QRgb, 256> readPalette(Reader &reader, int count, bool hasAlpha)
{
    std::array<QRgb, 256> palette{};
    palette.fill(hasAlpha ? 0 : qRgb(0, 0, 0));
    for (QRgb &entry : std::span(palette).first(count)) {
        const QColor color = hasAlpha ? reader.rgba() : reader.rgb();
        entry = premultiplied(color.red(), color.green(), color.blue(), color.alpha());
    }
    return palette;
}

QRgb fifteenBitPixel(const quint8 *bytes)
{
    const int packed = bytes[0] << 8 | bytes[1];
    const auto channel = [&](int shift) { return (((packed >> shift) & 31) * 255 + 15) / 31; };
    return qRgb(channel(10), channel(5), channel(0));
}

QImage readLossless(bool hasAlpha, Reader &reader, Library &library)
{
    const int format = reader.u8();
    const QSize size = {reader.u16(), reader.u16()};
    const int colors = format == Palette ? reader.u8() + 1 : 0;
    if (format < Palette || format > ThirtyTwoBit || size.isEmpty())
        throw Damage();
    library.pixels.spend(size);
    if (library.reading == Reading::Probe)
        return {};

    const int pixelBytes = 1 << (format - Palette);
    const qsizetype rowBytes = (qsizetype(size.width()) * pixelBytes + 3) / 4 * 4;
    const QByteArray data = inflated(reader.rest(), qsizetype(colors) * 4 + rowBytes * size.height());
    Reader rows(data);
    const std::array<QRgb, 256> palette = readPalette(rows, colors, hasAlpha);

    QImage image(size, hasAlpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    QRgb *out = pixelsOf(image).data();
    for (int y = 0; y < size.height(); ++y) {
        const auto *in = reinterpret_cast<const quint8 *>(rows.bytes(rowBytes).data());
        for (const QRgb *end = out + size.width(); out != end; in += pixelBytes) {
            *out++ = format == Palette      ? palette[*in]
                     : format == FifteenBit ? fifteenBitPixel(in)
                                            : premultiplied(in[1], in[2], in[3], hasAlpha ? in[0] : 255);
        }
    }
    return image;
}

} // namespace

QImage readBitmap(Tag tag, Reader &reader, Library &library)
{
    constexpr int partsToSetUpADecoder = 100;
    library.walker.spend(partsToSetUpADecoder);
    if (tag == Tag::DefineBitsLossless || tag == Tag::DefineBitsLossless2)
        return readLossless(tag == Tag::DefineBitsLossless2, reader, library);
    return readJpeg(tag, reader, library);
}

} // namespace latchkey::media::swf

#include "media/mediasupport.h"

#include "media/files/memoryfiles.h"
#include "support/paths.h"

#include <QBuffer>
#include <QPainter>

#define ZLIB_CONST
#include <zlib.h>

namespace latchkey::test {

namespace {

constexpr int cell = 10;

char letterOf(const QColor &color)
{
    constexpr int tolerance = 40;
    if (color.alpha() == 0)
        return '.';
    int index = 0;
    bool half = false;
    for (const int level : {color.red(), color.green(), color.blue()}) {
        const bool isHalf = std::abs(level - 128) < tolerance;
        if (color.alpha() < 255 || (!isHalf && level > tolerance && level < 255 - tolerance))
            return '?';
        half |= isHalf;
        index = index * 2 + (level > tolerance ? 1 : 0);
    }
    return (half ? "kbgcrmyw" : "KBGCRMYW")[index];
}

} // namespace

Result<std::shared_ptr<const Picture>> pictureOf(const QByteArray &content)
{
    return loadPicture(MemoryFiles({{"art", content}}), "art");
}

Result<Sound> soundOf(const QByteArray &content)
{
    return loadSound(MemoryFiles({{"art", content}}), "art");
}

QString cellsOf(const QImage &image)
{
    QString cells;
    for (int x = cell / 2; x < image.width(); x += cell)
        cells += letterOf(image.pixelColor(x, image.height() / 2));
    return cells;
}

QString cellsOf(const QByteArray &content, int frame)
{
    const auto picture = pictureOf(content);
    return picture ? cellsOf((*picture)->toImage(frame)) : picture.error();
}

int distance(const QColor &first, const QColor &second)
{
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue()), std::abs(first.alpha() - second.alpha())});
}

QByteArray referenceMedia(const QString &name)
{
    return readFile(sharedPath("cases/faults/media/" + name));
}

QImage stripes(const QList<QColor> &colors)
{
    QImage image(int(colors.size()) * cell, cell, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int i = 0; i < colors.size(); ++i)
        painter.fillRect(i * cell, 0, cell, cell, colors[i]);
    painter.end();
    return image;
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format, qstrcmp(format, "png") == 0 ? -1 : 100);
    return buffer.data();
}

QByteArray deflated(const QByteArray &data)
{
    return qCompress(data, 1).mid(4); // Qt puts the length first.
}

QByteArray gzipped(const QByteArray &data)
{
    constexpr int gzip = MAX_WBITS + 16;
    QByteArray out(data.size() + 1024, Qt::Uninitialized);
    z_stream stream = {.next_in = reinterpret_cast<const Bytef *>(data.data()),
                       .avail_in = uInt(data.size()),
                       .next_out = reinterpret_cast<Bytef *>(out.data()),
                       .avail_out = uInt(out.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, gzip, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.chopped(stream.avail_out);
}

} // namespace latchkey::test

#include "support/pixels.h"

#include "support/paths.h"

#include <QBuffer>
#include <QHash>

namespace latchkey::test {

namespace {

QHash<char, QRgb> palette()
{
    return {{'r', 0xffff0000}, {'g', 0xff00ff00}, {'b', 0xff0000ff}, {'y', 0xffffff00}, {'w', 0xffffffff}};
}

} // namespace

QByteArray squaresPng(const QByteArrayList &rows, int side)
{
    QImage image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, palette().value(rows[y][x]));
    }
    QBuffer file;
    image.scaled(image.size() * side).save(&file, "png");
    return file.data();
}

QByteArrayList lettersOf(const QImage &image)
{
    QByteArrayList rows(image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            rows[y] += palette().key(image.pixel(x, y), (image.pixel(x, y) & RGB_MASK) == 0 ? '.' : '?');
    }
    return rows;
}

QSet<QRgb> coloursOf(const QImage &image)
{
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colours.insert(image.pixel(x, y));
    }
    return colours;
}

QRect boundsOf(const QImage &image, const QColor &colour)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            bounds |= image.pixel(x, y) == colour.rgb() ? QRect(x, y, 1, 1) : QRect();
    }
    return bounds;
}

QByteArray monospacedFont()
{
    return readFile(QStringLiteral("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"));
}

} // namespace latchkey::test

#include "export/web/webpicture.h"

#include "media/files/cutout.h"
#include "media/format.h"
#include "media/painting/qtgeometry.h"

#include <QJsonArray>
#include <QPainter>
#include <webp/encode.h>

namespace latchkey::webexport {

using namespace Qt::StringLiterals;

namespace {

/// Phones refuse a larger canvas.
constexpr int longestSide = 4096;
constexpr int mostCells = 600;

/// The frames up to where a picture ends or repeats.
struct Timeline
{
    int length = 1;
    int loopStart = 0;
};

// The parts of an SWF loop at their own lengths, so the period of the whole has to be searched for.
Timeline timelineOf(const Picture &picture, media::Format format)
{
    if (const std::optional<int> last = picture.lastFrame())
        return {*last + 1, *last};
    const int main = picture.frameCount();
    if (format != media::Format::Swf || main > mostCells)
        return {main};

    for (const int start : {0, main}) {
        for (int period = 1; period <= mostCells; ++period) {
            const auto repeats = [&](int frame) {
                return picture.changedBounds(frame, frame + period).isEmpty();
            };
            if (std::ranges::all_of(std::views::iota(start, start + mostCells), repeats))
                return {start + period, start};
        }
    }
    return {mostCells / main * main};
}

QJsonObject toJson(const QRectF &rect)
{
    return {{u"x"_s, rect.x()}, {u"y"_s, rect.y()}, {u"width"_s, rect.width()}, {u"height"_s, rect.height()}};
}

QImage blankImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Stretches the part \a area of \a frame over \a target.
void draw(QImage &image, const QRect &target, const Picture &picture, const QRectF &area, int frame)
{
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(target);
    painter.translate(target.topLeft());
    painter.scale(target.width() / area.width(), target.height() / area.height());
    painter.translate(-area.topLeft());
    picture.paint(painter, frame);
}

QByteArray toWebP(const QImage &image, bool isLossless)
{
    constexpr float quality = 88;
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    const auto stride = static_cast<int>(pixels.bytesPerLine());
    std::uint8_t *output = nullptr;
    const std::size_t size =
        isLossless ? WebPEncodeLosslessRGBA(pixels.bits(), pixels.width(), pixels.height(), stride, &output)
                   : WebPEncodeRGBA(pixels.bits(), pixels.width(), pixels.height(), stride, quality, &output);
    const std::unique_ptr<std::uint8_t, void (*)(void *)> owner(output, WebPFree);
    return {reinterpret_cast<const char *>(output), static_cast<qsizetype>(size)};
}

class Converter
{
public:
    Converter(const StoryPictures &pictures, std::string name, std::shared_ptr<const Picture> picture,
              media::Format format, bool isPixelArt)
        : m_pictures(pictures)
        , m_name(std::move(name))
        , m_picture(std::move(picture))
        , m_format(format)
        , m_isPixelArt(isPixelArt)
    {}

    WebPicture convert(double magnification);

private:
    void findCells();
    void addMasks(const QRect &area);
    void addSheets(const QRect &patch, const QRectF &source, double scale);
    [[nodiscard]] PixelBox inMask(const QRect &area) const;
    [[nodiscard]] Mask inkOf(int frame, const QRect &area) const;
    /// Small art made of pixels keeps each of them.
    [[nodiscard]] QByteArray encode(const QImage &image) const;

    const StoryPictures &m_pictures;
    std::string m_name;
    std::shared_ptr<const Picture> m_picture;
    media::Format m_format;
    bool m_isPixelArt;
    std::vector<int> m_cellFrames; ///< The frame that each cell shows.
    QRect m_moving;
    WebPicture m_result;
};

WebPicture Converter::convert(double magnification)
{
    const QSize size = m_picture->stageSize();
    m_result.hits.shape = {fromQt(size), fromQt(m_picture->bounds()), m_picture->frameCount(),
                           m_picture->lastFrame()};
    findCells();

    const bool isShapes = m_format == media::Format::Svg || m_format == media::Format::Swf;
    const QRectF icon = m_picture->drawnBounds();
    const QRect inReach =
        QRect(QPoint(), size).adjusted(-longestSide, -longestSide, longestSide, longestSide);
    const QRect drawn = (icon.toAlignedRect() | m_moving).adjusted(-1, -1, 1, 1)
                        & m_picture->bounds().toAlignedRect() & inReach;
    const QRect area = drawn.isEmpty() ? QRect(0, 0, 1, 1) : drawn;
    m_moving &= area;
    const double finest = double{longestSide} / std::max(area.width(), area.height());
    const double scale = std::min(isShapes && !m_isPixelArt ? magnification : 1, finest);
    m_result.hits.maskScale = std::min(1.0, finest);

    QImage image = blankImage(area.size() * scale);
    draw(image, image.rect(), *m_picture, area, 0);
    m_result.image = encode(image);
    addMasks(area);

    const std::optional<QColor> ground = m_picture->backgroundColor();
    m_result.layout = {{u"width"_s, size.width()},
                       {u"height"_s, size.height()},
                       {u"area"_s, toJson(area)},
                       {u"icon"_s, toJson(icon)},
                       {u"ground"_s, ground ? QJsonValue(ground->name()) : QJsonValue()}};
    if (!m_moving.isEmpty()) {
        const QTransform toImage =
            QTransform::fromScale(1.0 * image.width() / area.width(), 1.0 * image.height() / area.height())
                .translate(-area.x(), -area.y());
        const QRect patch = toImage.mapRect(QRectF(m_moving)).toAlignedRect() & image.rect();
        addSheets(patch, toImage.inverted().mapRect(QRectF(patch)), scale);
    }
    return std::move(m_result);
}

void Converter::findCells()
{
    const Timeline timeline = timelineOf(*m_picture, m_format);
    const int stride = (timeline.length + mostCells - 1) / mostCells;
    FileTable::Picture &hits = m_result.hits;
    hits.loopStart = timeline.loopStart;
    m_cellFrames = {0};
    for (int frame = 0; frame < timeline.length; ++frame) {
        const bool isSampled = frame % stride == 0 || frame == timeline.length - 1;
        if (const QRectF changed =
                isSampled ? m_picture->changedBounds(m_cellFrames.back(), frame) : QRectF();
            !changed.isEmpty()) {
            m_moving |= changed.toAlignedRect().adjusted(-2, -2, 2, 2);
            m_cellFrames.push_back(frame);
        }
        hits.cells.push_back(static_cast<std::uint32_t>(m_cellFrames.size() - 1));
        hits.seconds.push_back(m_pictures.frameSeconds(m_name, frame));
    }
}

PixelBox Converter::inMask(const QRect &area) const
{
    const double scale = m_result.hits.maskScale;
    return PixelBox::around(fromQt(QTransform::fromScale(scale, scale).mapRect(QRectF(area))));
}

Mask Converter::inkOf(int frame, const QRect &area) const
{
    if (area.isEmpty())
        return {};
    return m_pictures.ink({.kind = Sprite::Kind::Figure,
                           .picture = m_name,
                           .frame = frame,
                           .bounds = m_result.hits.shape.bounds,
                           .toStage = Transform().scaled(m_result.hits.maskScale, m_result.hits.maskScale)},
                          inMask(area));
}

void Converter::addMasks(const QRect &area)
{
    const Mask still = inkOf(0, area) - Mask(inMask(m_moving));
    for (const int frame : m_cellFrames)
        m_result.hits.masks.push_back(still | inkOf(frame, m_moving));
}

/// \a patch is in the pixels of the first frame's image, and \a source is the same in the picture's
/// coordinates.
void Converter::addSheets(const QRect &patch, const QRectF &source, double scale)
{
    constexpr double sheetPixels = 2e6;
    // All cells together are drawn finer than the picture's own size up to the first, and coarser past the
    // second.
    constexpr double finePixels = 16e6;
    constexpr double mostPixels = 160e6;

    const auto count = static_cast<int>(m_cellFrames.size());
    const double ownPixels = source.width() * source.height() * count;
    const double cellScale = std::min(
        {scale, std::max(1.0, std::sqrt(finePixels / ownPixels)), std::sqrt(mostPixels / ownPixels)});
    const QSize cell = (patch.size() * (cellScale / scale)).expandedTo({1, 1});
    m_result.isCoarse = cellScale < 0.75 * std::min(scale, 1.0);

    const auto side = static_cast<int>(std::sqrt(sheetPixels));
    const int columns = std::clamp(side / cell.width(), 1, count);
    const int perSheet = columns * std::max(1, side / cell.height());
    for (int first = 0; first < count; first += perSheet) {
        const int here = std::min(perSheet, count - first);
        QImage sheet = blankImage({columns * cell.width(), (here + columns - 1) / columns * cell.height()});
        for (int index = 0; index < here; ++index)
            draw(sheet, {QPoint(index % columns * cell.width(), index / columns * cell.height()), cell},
                 *m_picture, source, m_cellFrames[first + index]);
        m_result.sheets += encode(sheet);
    }

    QJsonArray cells;
    for (const std::uint32_t index : m_result.hits.cells)
        cells += qint64{index};
    m_result.layout[u"motion"] = QJsonObject{{u"patch"_s, toJson(patch)},
                                             {u"cellWidth"_s, cell.width()},
                                             {u"cellHeight"_s, cell.height()},
                                             {u"columns"_s, columns},
                                             {u"cellsPerSheet"_s, perSheet},
                                             {u"cells"_s, cells},
                                             {u"loopStart"_s, qint64{m_result.hits.loopStart}}};
}

QByteArray Converter::encode(const QImage &image) const
{
    constexpr int mostExactPixels = 500'000;
    const bool isExact = m_format == media::Format::Png || m_format == media::Format::Gif;
    return toWebP(image, m_isPixelArt || (isExact && image.width() * image.height() <= mostExactPixels));
}

} // namespace

Result<WebPicture> convertPicture(const std::shared_ptr<const Files> &files, const QString &path,
                                  double magnification, bool isPixelArt)
{
    const StoryPictures pictures(files);
    const std::shared_ptr<const Picture> picture = pictures.picture(path.toStdString());
    if (!picture)
        return failure(pictures.failures().value(0));
    return files->read(Cutout::named(path).file).map([&](const QByteArray &content) {
        return Converter(pictures, path.toStdString(), picture, media::formatOf(content), isPixelArt)
            .convert(magnification);
    });
}

} // namespace latchkey::webexport

#include "media/svg/loader.h"

#include "media/drawingwork.h"
#include "media/format.h"
#include "media/medialimits.h"
#include "media/raster/rasterreader.h"
#include "media/svg/estimate.h"
#include "media/svg/geometry.h"
#include "media/svg/linker.h"
#include "media/svg/page.h"
#include "media/svg/polyfills.h"
#include "media/svg/svgpicture.h"
#include "media/svg/unsupported.h"
#include "media/tr.h"

#include <QPainter>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

/// The scale at which \a page fits on \a screen, if it is larger.
double scaleToFit(QSizeF page, QSizeF screen)
{
    return std::min({1.0, screen.width() / page.width(), screen.height() / page.height()});
}

/// The largest scale that keeps within the limits on pixels and on work.
double finestScale(const Estimate &estimate)
{
    double scale = largestScale(estimate.largestSurface);
    while (estimate.workAt(scale) > limits::magnifiedDrawingWork)
        scale *= 0.95;
    return scale;
}

/// A picture in a form that librsvg reads right.
struct Embedded
{
    QSize size;
    qint64 pixels = 0;
    QByteArray content; ///< A PNG or a JPEG; empty in a probe.
};

QByteArray encoded(const QImage &image, Format format)
{
    constexpr int quickestPng = 89; // The least that still compresses.
    constexpr int faithfulJpeg = 97;
    QBuffer buffer;
    image.save(&buffer, rasterName(format).constData(), format == Format::Png ? quickestPng : faithfulJpeg);
    return buffer.data();
}

/// Gives an `<image>` that lacks a width or a height the one that keeps its shape.
void completeSize(Element &image, QSizeF natural)
{
    const std::optional<double> width = toLength(image.property(u"width"), natural.width());
    const std::optional<double> height = toLength(image.property(u"height"), natural.height());
    const double scale =
        width ? *width / natural.width() : height.value_or(natural.height()) / natural.height();
    if (!width)
        image.setAttribute(u"width"_s, QString::number(natural.width() * scale));
    if (!height)
        image.setAttribute(u"height"_s, QString::number(natural.height() * scale));
}

/// Reads one SVG and the pictures within it, which share its limits.
class Loader
{
public:
    Loader(const Files &files, Reading reading)
        : m_files(files)
        , m_reading(reading)
    {}

    std::shared_ptr<const Picture> load(const Resource &file)
    {
        if (++m_depth > limits::svgPictureDepth) {
            throw Refusal{Tr::tr("It shows itself, or is past the limit of %1 SVG files within each other.")
                              .arg(limits::svgPictureDepth)};
        }
        Document document = link(m_files, file, m_warnings, std::bind_front(&Loader::embed, this));
        const QSizeF page = settlePage(document);
        m_warnings += applyPolyfills(document, page);
        m_warnings += unsupportedIn(document);
        const Estimate estimate = estimateDrawing(document, page);
        const double finest = admit(estimate, page);
        --m_depth;

        m_warnings.removeDuplicates();
        std::optional<Renderer> renderer;
        if (m_reading == Reading::Whole) {
            const QByteArray xml = toXml(document);
            renderer.emplace(xml, page, bandsFor(xml, estimate));
        }
        return std::make_shared<SvgPicture>(PictureInfo{page.toSize().expandedTo({1, 1}), m_warnings},
                                            std::move(renderer), finest);
    }

private:
    /// The finest scale for a page. Throws Refusal if even a small window's is too much work.
    double admit(const Estimate &estimate, QSizeF page)
    {
        const double coarsest = scaleToFit(page, {960, 540});
        m_fixedWork += estimate.fixed;
        m_work += estimate.workAt(coarsest);
        if (!(m_work <= limits::svgDrawingWork) || m_fixedWork > limits::magnifiedDrawingWork)
            DrawingWork::refuse();
        checkPictureSize(estimate.largestSurface * coarsest);

        if (estimate.thinnestTile * coarsest < 1)
            m_warnings += Tr::tr(
                "A pattern is not drawn where its tile is under a pixel across. Make the tile larger.");
        const double finest = finestScale(estimate);
        if (finest < scaleToFit(page, {1920, 1080})) {
            const QSize pixels = (page * finest).toSize();
            m_warnings += Tr::tr("It is so slow to draw that it gets no more than %1 by %2 pixels. "
                                 "Use fewer filters, masks and blend modes, or export it as a PNG.")
                              .arg(pixels.width())
                              .arg(pixels.height());
        }
        return finest;
    }

    /// A filter reads beyond its band. Copies of a long document, or of its pictures, take too much memory.
    [[nodiscard]] Renderer::Bands bandsFor(const QByteArray &xml, const Estimate &estimate) const
    {
        constexpr qsizetype longDocument = 1 << 20;
        return estimate.hasFilter || xml.size() > longDocument || m_pictures > 0 ? Renderer::Bands::One
                                                                                 : Renderer::Bands::Several;
    }

    void embed(Element &element, const QString &from)
    {
        const QString address = element.attribute(u"href");
        const Result<Embedded> picture = fetch(m_files, address, from).and_then([&](const Resource &file) {
            checkLinkedFiles(++m_pictures, m_bytes += file.content.size());
            return formatOf(file.content) == Format::Svg ? fromSvg(file, element) : fromRaster(file, element);
        });
        element.setAttribute(u"href"_s, {});
        if (!picture) {
            m_warnings += Tr::tr("An <image> is not drawn. %1").arg(picture.error());
            return;
        }
        // librsvg goes by the label, which need not have been true.
        element.setAttribute(u"href"_s,
                             QString::fromLatin1("data:image/" + rasterName(formatOf(picture->content))
                                                 + ";base64," + picture->content.toBase64()));
        element.imagePixels = picture->pixels;
        if (element.name == u"image")
            completeSize(element, picture->size);
    }

    /// An inner SVG becomes pixels, fine enough for a large window.
    Result<Embedded> fromSvg(const Resource &file, const Element &element)
    {
        const std::shared_ptr<const Picture> inner = load(file);
        const QSizeF stage = inner->stageSize();
        const QSizeF wanted = (stage.expandedTo(rectOf(element, stage).size()) * 4).boundedTo({2048, 2048});
        const QSize size = stage.scaled(wanted, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        Embedded picture = {inner->stageSize(), spend(size)};
        if (m_reading == Reading::Whole) {
            QImage image(size, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.setWindow(QRect(QPoint(), inner->stageSize()));
            inner->paint(painter);
            painter.end();
            picture.content = encoded(image, Format::Png);
        }
        return picture;
    }

    Result<Embedded> fromRaster(const Resource &file, const Element &element)
    {
        const auto damaged = [&] {
            const QString address = element.attribute(u"href");
            return failure(Tr::tr("\"%1\" is damaged, or not a PNG, JPEG, GIF, WebP or SVG.")
                               .arg(isData(address) ? address.section(u',', 0, 0).left(40) : address));
        };
        RasterReader reader(file.content, RasterReader::Orientation::ByExif);
        const QSize size = reader.size();
        if (reader.isUnreadable())
            return damaged();
        // librsvg always smooths, so the pixels of pixel art are made large beforehand.
        const QString rendering = element.property(u"image-rendering");
        const int zoom = rendering == u"pixelated" || rendering == u"crisp-edges"
                             ? std::clamp(2048 / std::max(size.width(), size.height()), 1, 32)
                             : 1;
        Embedded picture = {size, spend(size * zoom)};
        if (m_reading == Reading::Probe)
            return picture;
        if (zoom == 1 && reader.isPlain()) {
            picture.content = file.content;
            return picture;
        }
        const QImage image = reader.read();
        if (image.isNull())
            return damaged();
        const bool isPhoto = formatOf(file.content) == Format::Jpeg;
        picture.content = encoded(image.scaled(size * zoom), isPhoto ? Format::Jpeg : Format::Png);
        return picture;
    }

    qint64 spend(QSize size)
    {
        m_pixels.spend(size);
        return qint64(size.width()) * size.height();
    }

    const Files &m_files;
    Reading m_reading;
    QStringList m_warnings;
    PixelBudget m_pixels;
    double m_fixedWork = 0;
    double m_work = 0;
    qint64 m_bytes = 0;
    int m_pictures = 0;
    int m_depth = 0;
};

} // namespace

std::shared_ptr<const Picture> readPicture(const QByteArray &content, const Files &files, const QString &path,
                                           Reading reading)
{
    return Loader(files, reading).load({path, content});
}

} // namespace latchkey::media::svg

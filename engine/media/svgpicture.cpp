#include "media/svgpicture.h"

#include "files/files.h"
#include "media/format.h"
#include "media/medialimits.h"
#include "media/paintmeter.h"
#include "media/rasterreader.h"
#include "media/svgcleaner.h"
#include "media/tr.h"

#include <QMutex>
#include <QPainter>
#include <QSvgRenderer>
#include <QUrl>

namespace latchkey::media {

namespace {

class SvgPicture final : public Picture
{
public:
    SvgPicture(std::unique_ptr<QSvgRenderer> renderer, QStringList warnings)
        : Picture({renderer->defaultSize(), std::move(warnings)})
        , m_renderer(std::move(renderer))
    {}

    void paint(QPainter &painter, int /*frame*/) const override
    {
        const QMutexLocker lock(&m_mutex);
        painter.save();
        painter.setClipRect(bounds(), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        m_renderer->render(&painter, bounds());
        painter.restore();
    }

private:
    std::unique_ptr<QSvgRenderer> m_renderer;
    mutable QMutex m_mutex; ///< A renderer keeps state while it draws.
};

QByteArray dataOf(const QString &address)
{
    const QByteArray data = QByteArray::fromPercentEncoding(address.section(u',', 1).toUtf8());
    return address.section(u',', 0, 0).endsWith(u";base64") ? QByteArray::fromBase64(data) : data;
}

/// Reads one SVG and the pictures within it, which share its limits.
class SvgLoader
{
public:
    SvgLoader(const Files &files, Reading reading)
        : m_files(files)
        , m_reading(reading)
    {}

    std::shared_ptr<const Picture> load(const QByteArray &content, const QString &path, int depth)
    {
        if (depth > limits::svgPictureDepth) {
            throw Refusal{Tr::tr("It shows itself, or is past the limit of %1 SVG files within each other.")
                              .arg(limits::svgPictureDepth)};
        }
        QStringList warnings;
        const CleanSvg clean = cleanSvg(
            content, [&](const QString &address) { return embed(address, path, depth, warnings); },
            m_reading);
        m_bytes += clean.document.size();
        warnings += clean.warnings;
        warnings.removeDuplicates();

        auto renderer = std::make_unique<QSvgRenderer>(clean.document);
        if (!renderer->isValid() || renderer->defaultSize().isEmpty())
            throw Refusal{Tr::tr("It is an SVG without a size, or one that Qt cannot read.")};
        checkPictureSize(renderer->defaultSize());
        renderer->setAspectRatioMode(clean.stretches ? Qt::IgnoreAspectRatio : Qt::KeepAspectRatio);

        auto picture = std::make_shared<SvgPicture>(std::move(renderer), warnings);
        if (!m_work)
            m_work.emplace(picture->stageSize());
        addPainting(*m_work, [&](QPainter &painter) { picture->paint(painter, 0); });
        return picture;
    }

private:
    Result<EmbeddedPicture> embed(const QString &address, const QString &from, int depth,
                                  QStringList &warnings)
    {
        if (++m_pictures > limits::svgPictures || m_bytes > limits::svgBytes) {
            throw Refusal{Tr::tr("It is past the limit of %1 pictures or %2 MB within one SVG.")
                              .arg(limits::svgPictures)
                              .arg(limits::svgBytes / limits::megabyte)};
        }
        const bool isData = address.startsWith(u"data:");
        const Result<QString> path = isData ? from : find(address, from);
        if (!path)
            return failure(path.error());
        const Result<QByteArray> content = isData ? dataOf(address) : m_files.read(*path);
        if (!content)
            return failure(content.error());
        m_bytes += isData ? 0 : content->size();

        if (formatOf(*content) == Format::Svg) {
            const std::shared_ptr<const Picture> inner = load(*content, *path, depth + 1);
            warnings += inner->warnings();
            return EmbeddedPicture{toPng(*inner), inner->stageSize()};
        }
        const QSize size = RasterReader(*content, RasterReader::Orientation::AsStored).size();
        if (size.isEmpty())
            return failure(Tr::tr("\"%1\" is damaged, or not a PNG, JPEG, GIF, WebP or SVG.")
                               .arg(isData ? address.section(u',', 0, 0).left(40) : address));
        m_pixels.spend(size);
        return EmbeddedPicture{m_reading == Reading::Whole ? *content : encoded(blank({1, 1})), size};
    }

    /// An address is relative to the SVG that holds it.
    [[nodiscard]] Result<QString> find(const QString &address, const QString &from) const
    {
        const QString name = QUrl::fromPercentEncoding(address.toUtf8());
        const bool absolute = name.contains(u':') || name.startsWith(u'/') || name.startsWith(u'\\');
        return m_files.find(absolute ? name : from.left(from.lastIndexOf(u'/') + 1) + name);
    }

    /// Qt SVG can show only pixels in an `<image>`, so these are made fine enough for a large window.
    QByteArray toPng(const Picture &picture)
    {
        const QSize stage = picture.stageSize();
        const QSize size =
            (stage * 4).boundedTo(stage.scaled(2048, 2048, Qt::KeepAspectRatio)).expandedTo({1, 1});
        m_pixels.spend(size);
        QImage image = blank(m_reading == Reading::Whole ? size : QSize(1, 1));
        if (m_reading == Reading::Whole) {
            QPainter painter(&image);
            painter.setWindow(QRect(QPoint(), stage));
            picture.paint(painter);
        }
        return encoded(image);
    }

    static QImage blank(QSize size)
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        return image;
    }

    static QByteArray encoded(const QImage &image)
    {
        constexpr int quickest = 89; // The least that still compresses.
        QBuffer buffer;
        image.save(&buffer, "png", quickest);
        return buffer.data();
    }

    const Files &m_files;
    Reading m_reading;
    PixelBudget m_pixels;
    std::optional<DrawingWork> m_work;
    int m_pictures = 0;
    qint64 m_bytes = 0;
};

} // namespace

std::shared_ptr<const Picture> readSvgPicture(const QByteArray &content, const Files &files,
                                              const QString &path, Reading reading)
{
    return SvgLoader(files, reading).load(content, path, 1);
}

} // namespace latchkey::media

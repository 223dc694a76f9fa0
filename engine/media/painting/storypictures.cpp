#include "media/painting/storypictures.h"

#include "media/files/cutout.h"
#include "media/files/fontfile.h"
#include "media/painting/figure.h"
#include "media/painting/qtgeometry.h"

#include <QCryptographicHash>
#include <QFontDatabase>
#include <QPainter>
#include <QRawFont>

namespace latchkey {

namespace {

/// Qt keeps an application font for good, so each is added only once, however often a story is read anew.
QFont registeredFont(const QByteArray &content)
{
    static const SharedCache<QStringList> families([](const QStringList &) { return qsizetype{0}; });
    const QString digest =
        QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
    const QStringList own = families.value(digest, [&] {
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(content));
    });
    if (own.isEmpty())
        return {};
    // Several files may hold styles of one family.
    const QRawFont face(content, 12);
    return {own.front(), -1, face.weight(), face.style() != QFont::StyleNormal};
}

} // namespace

StoryPictures::StoryPictures(std::shared_ptr<const Files> files, qsizetype keptPixels)
    : m_files(std::move(files))
    , m_keptPixels(keptPixels)
    , m_pictures([](const Loaded &loaded) {
        return loaded ? qsizetype{(*loaded)->stageSize().width()} * (*loaded)->stageSize().height() : 0;
    })
    , m_sizes([](const std::optional<Size> &) { return qsizetype{0}; })
    , m_fonts([](const QFont &) { return qsizetype{0}; })
{}

StoryPictures::Loaded StoryPictures::load(const QString &name) const
{
    return m_pictures.value(name, [&] {
        // All frames of a sheet share one decoding of it.
        const Cutout cutout = Cutout::named(name);
        if (cutout.isWhole())
            return loadPicture(*m_files, name);
        return load(cutout.file).and_then([&](const std::shared_ptr<const Picture> &whole) {
            return cutOut(whole, cutout);
        });
    });
}

QFont StoryPictures::font(const std::string &name) const
{
    const QString written = QString::fromStdString(name);
    if (!isFontFile(written))
        return {written};
    return m_fonts.value(
        written, [&] { return readFontFile(*m_files, written).map(registeredFont).value_or(QFont()); });
}

std::shared_ptr<const Picture> StoryPictures::picture(const std::string &name) const
{
    return name.empty() ? nullptr : load(QString::fromStdString(name)).value_or(nullptr);
}

QStringList StoryPictures::failures() const
{
    QStringList names = m_pictures.keys();
    names.sort();
    QStringList causes;
    for (const QString &name : std::as_const(names)) {
        if (const Loaded loaded = load(name); !loaded)
            causes += loaded.error();
    }
    causes.removeDuplicates();
    return causes;
}

std::optional<Pictures::Shape> StoryPictures::shape(const std::string &name) const
{
    const std::shared_ptr<const Picture> loaded = picture(name);
    if (!loaded)
        return std::nullopt;
    return Shape{fromQt(loaded->stageSize()), fromQt(loaded->bounds()), loaded->frameCount(),
                 loaded->lastFrame()};
}

std::optional<Size> StoryPictures::size(const std::string &name) const
{
    const QString file = QString::fromStdString(name);
    return m_sizes.value(file, [&] {
        const Result<PictureInfo> info = probePicture(*m_files, file);
        return info ? std::optional(fromQt(info->stageSize)) : std::nullopt;
    });
}

double StoryPictures::frameSeconds(const std::string &name, int frame) const
{
    const std::shared_ptr<const Picture> loaded = picture(name);
    return loaded ? std::chrono::duration<double>(loaded->frameDuration(frame)).count() : 1;
}

Mask StoryPictures::ink(const Sprite &sprite, const PixelBox &clip) const
{
    Figure figure = Figure::of(sprite, *this);
    figure.opacity = 1;
    QImage image(clip.right - clip.left, clip.bottom - clip.top, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setClipRect(image.rect());
    painter.translate(-clip.left, -clip.top);
    figure.paint(painter, sprite.frame);
    painter.end();

    if (image.isNull())
        return {};
    return Mask::of(clip, [&, pixels = reinterpret_cast<const QRgb *>(image.constBits()),
                           width = qsizetype{image.width()}](int column, int row) {
        return qAlpha(pixels[(row - clip.top) * width + column - clip.left]) >= faintestAlpha;
    });
}

void StoryPictures::trim() const
{
    if (m_pictures.totalCost() > m_keptPixels)
        m_pictures.clear();
}

} // namespace latchkey

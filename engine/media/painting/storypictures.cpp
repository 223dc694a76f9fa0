#include "media/painting/storypictures.h"

#include "media/painting/figure.h"
#include "media/painting/qtgeometry.h"

#include <QPainter>

namespace latchkey {

StoryPictures::StoryPictures(std::shared_ptr<const Files> files, qsizetype keptPixels)
    : m_files(std::move(files))
    , m_keptPixels(keptPixels)
    , m_pictures([](const Loaded &loaded) {
        return loaded ? qsizetype{(*loaded)->stageSize().width()} * (*loaded)->stageSize().height() : 0;
    })
    , m_sizes([](const std::optional<Size> &) { return qsizetype{0}; })
{}

StoryPictures::Loaded StoryPictures::load(const QString &name) const
{
    return m_pictures.value(name, [&] { return loadPicture(*m_files, name); });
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

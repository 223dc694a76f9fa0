#include "player/stage/art.h"

#include "media/painting/painting.h"

#include <QPainter>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype megabyte = 1 << 20;

SharedCache<QImage> iconCache()
{
    return SharedCache<QImage>([](const QImage &icon) { return icon.sizeInBytes(); }, 8 * megabyte);
}

/// A long game must not end up holding all that it has shown.
StoryPicturesPtr openPictures(const LoadedStory &story)
{
    constexpr qsizetype keptPixels = 64'000'000;
    return std::make_shared<StoryPictures>(story.file.files, keptPixels);
}

} // namespace

double fitScale(QSizeF stage, QSizeF room, bool isPixelArt)
{
    const double scale = std::min(room.width() / stage.width(), room.height() / stage.height());
    return isPixelArt && scale > 1 ? std::floor(scale) : scale;
}

StoryPicturesPtr preloadOpening(const LoadedStory &story)
{
    StoryPicturesPtr pictures = openPictures(story);
    if (!pictures->picture(story.story.config.theme.titlePicture))
        std::ignore = sceneOf({story.story, State::initial(story.story)}, *pictures);
    return pictures;
}

Art::Art()
    : m_rasters(emptyRasterCache())
    , m_icons(iconCache())
{}

void Art::setStory(const StoryPtr &story)
{
    if (story != m_story)
        setStory(story, openPictures(*story));
}

void Art::setStory(const StoryPtr &story, StoryPicturesPtr pictures)
{
    m_story = story;
    m_pictures = std::move(pictures);
    m_rasters = emptyRasterCache();
    m_icons = iconCache();
}

StoryPicturesPtr Art::picturesOf(const StoryPtr &story) const
{
    return story == m_story ? m_pictures : openPictures(*story);
}

void Art::setScreen(QSize pixels)
{
    if (std::exchange(m_screen, pixels) != pixels)
        m_rasters = emptyRasterCache();
}

// A stage that scrolls is several screens large, and so is each of its layers.
int Art::keptScreens() const
{
    return m_story && m_story->story.config.view ? 32 : 8;
}

bool Art::canAfford(const Figure &figure, const QTransform &toDevice) const
{
    constexpr double shareOfTheCache = 3.0 / 8;
    const QSizeF size = toDevice.mapRect(figure.bounds).size() + QSizeF(1, 1);
    return size.width() * size.height()
           <= shareOfTheCache * keptScreens() * m_screen.width() * m_screen.height();
}

SharedCache<Raster> Art::emptyRasterCache() const
{
    return SharedCache<Raster>([](const Raster &raster) { return raster.bytes(); },
                               std::max(32 * megabyte, keptScreens() * Raster::bytesOf(m_screen)));
}

void Art::setIconSize(int side, double pixelRatio)
{
    if (side != m_iconSide || pixelRatio != m_iconRatio)
        m_icons = iconCache();
    m_iconSide = side;
    m_iconRatio = pixelRatio;
}

QTransform Art::rasterTransform(const Sprite &sprite, const QTransform &toDevice)
{
    constexpr double stepsPerDoubling = 3;
    const double scale = std::sqrt(std::abs(toDevice.determinant()));
    if (!sprite.resizes || !std::isnormal(scale))
        return toDevice;
    const double growth =
        std::exp2(std::ceil(std::log2(scale) * stepsPerDoubling) / stepsPerDoubling) / scale;
    return QTransform::fromScale(growth, growth) * toDevice;
}

QString Art::keyOf(const Sprite &sprite, const QTransform &toDevice)
{
    // A still and a background of one picture are the same pixels.
    const bool isPlainStill = sprite.kind == Sprite::Kind::Still && !sprite.picture.empty();
    const Sprite::Kind kind = isPlainStill ? Sprite::Kind::Backdrop : sprite.kind;
    return u"%1x%2 %3 "_s.arg(sprite.bounds.width).arg(sprite.bounds.height).arg(static_cast<int>(kind))
           + Raster::keyOf(toDevice) + QString::fromStdString(sprite.picture);
}

Raster Art::raster(const Sprite &sprite, const QTransform &toDevice) const
{
    return m_rasters.value(keyOf(sprite, toDevice),
                           [&] { return Raster(Figure::of(sprite, *m_pictures), toDevice); });
}

QImage Art::icon(const std::string &name) const
{
    return m_icons.value(QString::fromStdString(name),
                         [&] { return drawIcon(name, m_iconSide, m_iconRatio); });
}

QImage Art::drawIcon(const std::string &name, int side, double pixelRatio) const
{
    if (side == 0)
        return {};
    const bool isPixelArt = m_story->story.config.theme.pixelArt;
    QImage image(QSize(side, side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    Figure figure{.picture = m_pictures->picture(name), .bounds = QRectF(0, 0, side, side)};
    if (figure.picture)
        figure.bounds = figure.picture->drawnBounds();
    const double scale =
        figure.bounds.isEmpty() ? 1 : fitScale(figure.bounds.size(), image.size(), isPixelArt);
    const QPointF corner = QRectF(image.rect()).center() - figure.bounds.center() * scale;
    figure.toStage.translate(std::round(corner.x()), std::round(corner.y())).scale(scale, scale);

    image.fill(Qt::transparent);
    QPainter painter(&image);
    setSmoothing(painter, !isPixelArt);
    figure.paint(painter);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace latchkey::player

#include "player/stage/art.h"

#include <QPainter>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype megabyte = 1 << 20;

SharedCache<Raster> rasterCache(QSize screen)
{
    return SharedCache<Raster>([](const Raster &raster) { return raster.bytes(); },
                               std::max(32 * megabyte, Art::keptScreens * Raster::bytesOf(screen)));
}

SharedCache<QImage> iconCache()
{
    return SharedCache<QImage>([](const QImage &icon) { return icon.sizeInBytes(); }, 8 * megabyte);
}

} // namespace

Sprite Sprite::background(const Stage &stage, const World &world)
{
    const LocationId location = world.state().location;
    const std::string &name = world.scenery(location, Scenery::Background);
    return {name, stage.backdrop(name, stage.size(world, location))};
}

QString Sprite::keyFor(const QTransform &toDevice) const
{
    const QSizeF size = figure.bounds.size();
    return u"%1x%2 %3 "_s.arg(size.width()).arg(size.height()).arg(figure.ground ? 2 : int{figure.tiled})
           + Raster::keyOf(toDevice) + QString::fromStdString(name);
}

double fitScale(QSizeF stage, QSizeF room)
{
    return std::min(room.width() / stage.width(), room.height() / stage.height());
}

Stage preloadOpening(const LoadedStory &story)
{
    Stage stage(story.file.files);
    if (stage.picture(story.story.config.theme.titlePicture))
        return stage;
    const State initial = State::initial(story.story);
    const World world(story.story, initial);
    std::ignore = stage.picture(world.scenery(initial.location, Scenery::Background));
    for (const ThingId thing : world.drawn())
        std::ignore = stage.picture(Stage::pictureName(world, thing));
    return stage;
}

Art::Art()
    : m_rasters(rasterCache(m_screen))
    , m_icons(iconCache())
{}

void Art::setStory(const StoryPtr &story)
{
    if (story != m_story)
        setStory(story, Stage(story->file.files));
}

void Art::setStory(const StoryPtr &story, const Stage &stage)
{
    m_story = story;
    m_stage = stage;
    m_rasters = rasterCache(m_screen);
    m_icons = iconCache();
}

Stage Art::stageFor(const StoryPtr &story) const
{
    return story == m_story ? m_stage : Stage(story->file.files);
}

void Art::trim()
{
    constexpr qint64 mostPixels = 64'000'000;
    if (m_stage.loadedPixels() > mostPixels)
        m_stage = Stage(m_story->file.files);
}

void Art::setScreen(QSize pixels)
{
    if (std::exchange(m_screen, pixels) != pixels)
        m_rasters = rasterCache(pixels);
}

void Art::setIconSize(int side, double pixelRatio)
{
    if (side != m_iconSide || pixelRatio != m_iconRatio)
        m_icons = iconCache();
    m_iconSide = side;
    m_iconRatio = pixelRatio;
}

Raster Art::raster(const Sprite &sprite, const QTransform &toDevice) const
{
    return m_rasters.value(sprite.keyFor(toDevice), [&] { return Raster(sprite.figure, toDevice); });
}

QImage Art::icon(const std::string &name) const
{
    return m_icons.value(QString::fromStdString(name), [&] { return drawIcon(name); });
}

QImage Art::drawIcon(const std::string &name) const
{
    const int side = m_iconSide;
    if (side == 0)
        return {};
    Stage::Figure figure{.picture = m_stage.picture(name), .bounds = QRectF(0, 0, side, side)};
    if (figure.picture)
        figure.bounds = figure.picture->drawnBounds();
    const double scale = figure.bounds.isEmpty() ? 1 : fitScale(figure.bounds.size(), QSizeF(side, side));
    const QPointF centre = figure.bounds.center();
    figure.toStage.translate(side / 2.0, side / 2.0).scale(scale, scale).translate(-centre.x(), -centre.y());

    QImage image(QSize(side, side) * m_iconRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_iconRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Stage::paintFigure(painter, figure);
    painter.end();
    return image;
}

} // namespace latchkey::player

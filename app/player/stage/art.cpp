#include "player/stage/art.h"

#include "player/flow/prospects.h"

#include <QPainter>
#include <QSet>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype megabyte = 1 << 20;

QString keyOf(const Sprite &sprite, const QTransform &toDevice)
{
    const QSizeF size = sprite.figure.bounds.size();
    return u"%1x%2 %3 "_s.arg(size.width())
               .arg(size.height())
               .arg(sprite.figure.ground ? 2 : int{sprite.figure.tiled})
           + Raster::keyOf(toDevice) + QString::fromStdString(sprite.name);
}

qsizetype bytesOf(QSize pixels)
{
    return qsizetype{4} * pixels.width() * pixels.height();
}

/// The background and all items of the current location, visible or not.
std::vector<Sprite> spritesOf(const Stage &stage, const World &world)
{
    std::vector<Sprite> sprites{Sprite::background(stage, world)};
    for (const ThingId thing : world.story().locations[world.state().location].things) {
        if (world.definition(thing).kind != ThingKind::Item || world.has(thing, Flag::Taken))
            continue;
        const std::string name = Stage::pictureName(world, thing);
        sprites.push_back({name, stage.figure(world, thing, name)});
    }
    return sprites;
}

Prospects prospectsHere(const World &world)
{
    std::vector<BodyId> events;
    for (const ThingId thing : world.story().locations[world.state().location].things) {
        for (const auto &[verb, body] : world.definition(thing).events)
            events.push_back(body);
    }
    Prospects prospects = prospectsOf(world, std::move(events));
    prospects.destinations.erase(world.state().location);
    return prospects;
}

} // namespace

Sprite Sprite::background(const Stage &stage, const World &world)
{
    const LocationId location = world.state().location;
    const std::string &name = world.scenery(location, Scenery::Background);
    return {name, stage.backdrop(name, stage.size(world, location))};
}

double fitScale(QSizeF stage, QSizeF room)
{
    return std::min(room.width() / stage.width(), room.height() / stage.height());
}

Art::Art()
{
    m_icons.setMaxCost(8 * megabyte);
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
}

Art::~Art()
{
    m_worker.clear();
}

void Art::setStory(const StoryPtr &story)
{
    if (std::exchange(m_story, story) == story)
        return;
    m_worker.clear();
    m_stage = Stage(story->file.files);
    m_rasters.clear();
    m_icons.clear();
}

void Art::setScreen(QSize pixels)
{
    if (std::exchange(m_screen, pixels) == pixels)
        return;
    constexpr int keptScreens = 12;
    m_worker.clear();
    m_rasters.clear();
    m_rasters.setMaxCost(std::max(32 * megabyte, keptScreens * bytesOf(pixels)));
}

Raster Art::raster(const Sprite &sprite, const QTransform &toDevice)
{
    const QString key = keyOf(sprite, toDevice);
    if (const Raster *known = m_rasters.object(key))
        return *known;
    Raster drawn(sprite.figure, toDevice);
    m_rasters.insert(key, new Raster(drawn), drawn.bytes());
    return drawn;
}

QImage Art::icon(const std::string &name, int side, double pixelRatio)
{
    const QString key = u"%1 %2 "_s.arg(side).arg(pixelRatio) + QString::fromStdString(name);
    if (const QImage *known = m_icons.object(key))
        return *known;

    Stage::Figure figure{.picture = m_stage.picture(name), .bounds = QRectF(0, 0, side, side)};
    if (figure.picture)
        figure.bounds = figure.picture->drawnBounds();
    const double scale = figure.bounds.isEmpty() ? 1 : fitScale(figure.bounds.size(), QSizeF(side, side));
    const QPointF centre = figure.bounds.center();
    figure.toStage.translate(side / 2.0, side / 2.0).scale(scale, scale).translate(-centre.x(), -centre.y());

    QImage image(QSize(side, side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Stage::paintFigure(painter, figure);
    painter.end();
    m_icons.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void Art::prepareAround(const Moment &moment)
{
    // A long game must not end up holding every picture that it has shown.
    constexpr qint64 mostPixels = 64'000'000;
    if (m_stage.loadedPixels() > mostPixels)
        m_stage = Stage(m_story->file.files);

    constexpr std::size_t mostNeighbours = 6;
    constexpr std::size_t mostBackdrops = 3;
    m_worker.clear();
    const LocationId here = moment.state->location;
    prepare(moment, here, spritesOf);
    const Prospects prospects = prospectsHere(moment.world());
    for (const LocationId neighbour : prospects.destinations | std::views::take(mostNeighbours))
        prepare(moment, neighbour, spritesOf);
    for (const std::string &name : prospects.backdrops | std::views::take(mostBackdrops)) {
        prepare(moment, here, [name, here](const Stage &stage, const World &world) {
            return std::vector<Sprite>{{name, stage.backdrop(name, stage.size(world, here))}};
        });
    }
}

void Art::prepare(const Moment &moment, LocationId location, const SpriteList &sprites)
{
    const QStringList keys = m_rasters.keys();
    m_worker.start([this, moment, location, sprites, stage = m_stage, screen = m_screen,
                    known = QSet(keys.begin(), keys.end())] {
        State there = *moment.state;
        there.location = location;
        const World world(moment.story->story, there);
        const double scale = fitScale(stage.size(world, location), screen);

        QHash<QString, Raster> drawn;
        qsizetype room = 3 * bytesOf(screen);
        for (const Sprite &sprite : sprites(stage, world)) {
            const QTransform toDevice = sprite.figure.toStage * QTransform::fromScale(scale, scale);
            const QString key = keyOf(sprite, toDevice);
            if (room > 0 && !known.contains(key) && Raster::isAffordable(sprite.figure, toDevice, screen))
                room -= drawn.insert(key, Raster(sprite.figure, toDevice))->bytes();
        }
        QMetaObject::invokeMethod(this, [this, story = moment.story, stage, screen, drawn] {
            if (story != m_story || screen != m_screen)
                return;
            m_stage.adopt(stage);
            for (const auto &[key, raster] : drawn.asKeyValueRange())
                m_rasters.insert(key, new Raster(raster), raster.bytes());
        });
    });
}

} // namespace latchkey::player

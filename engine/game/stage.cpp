#include "game/stage.h"

#include "game/placement.h"
#include "play/placement.h"
#include "verify/hits/silhouettes.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <span>

namespace latchkey {

using namespace placement;

namespace {

constexpr QSizeF usualStage(usualStageSize.width, usualStageSize.height);
constexpr QSizeF placeholderSize(64, 64);
constexpr QColor emptyStage(0x2b, 0x2f, 0x3a);

void paintPlaceholder(QPainter &painter, const QRectF &box)
{
    const QRectF inner = box.adjusted(1, 1, -1, -1);
    painter.setPen(QPen(QColor(0xe0, 0x8a, 0xc8), 2, Qt::DashLine));
    painter.setBrush(QColor(0x4a, 0x38, 0x52));
    painter.drawRect(inner);
    painter.setPen(QPen(QColor(0xe0, 0x8a, 0xc8, 0x80), 1.5));
    painter.drawLine(inner.topLeft(), inner.bottomRight());
    painter.drawLine(inner.topRight(), inner.bottomLeft());
}

QImage canvas(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

Stage::Stage(std::shared_ptr<const Files> files)
    : m_files(std::move(files))
    , m_pictures([](const Loaded &loaded) {
        return loaded ? qsizetype{(*loaded)->stageSize().width()} * (*loaded)->stageSize().height() : 0;
    })
{}

Stage::Loaded Stage::load(const QString &name) const
{
    return m_pictures.value(name, [&] { return loadPicture(*m_files, name); });
}

std::shared_ptr<const Picture> Stage::picture(const std::string &name) const
{
    return name.empty() ? nullptr : load(QString::fromStdString(name)).value_or(nullptr);
}

QStringList Stage::failures() const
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

QSizeF Stage::size(const World &world, LocationId location) const
{
    if (const std::optional<Size> &fixed = world.story().config.stage)
        return {fixed->width, fixed->height};
    const auto background = picture(world.scenery(location, Scenery::Background));
    return background ? QSizeF(background->stageSize()) : usualStage;
}

std::string Stage::pictureName(const World &world, ThingId thing, double seconds, const Pose *pose)
{
    // In real time the game itself moves from frame to frame.
    if (const Pose::Frame *frame = world.story().config.realTime && !pose ? world.frame(thing) : nullptr)
        return frame->picture;
    pose = pose ? pose : world.pose(thing);
    if (!pose || pose->frames.empty())
        return world.property(thing, Property::picture).toText();
    return frameName(*pose, seconds, std::max(coordinate(world, thing, Property::frame), 0.0));
}

std::string Stage::frameName(const Pose &pose, double seconds, double firstFrame)
{
    if (pose.frames.empty())
        return {};
    const double looped = std::fmod(firstFrame + seconds * pose.framesPerSecond, pose.frames.size());
    return pose.frames[looped >= 0 ? static_cast<std::size_t>(looped) : 0].picture;
}

std::string Stage::iconName(const World &world, ThingId thing)
{
    const std::string icon = world.property(thing, Property::icon).toText();
    return icon.empty() ? pictureName(world, thing) : icon;
}

Stage::Figure Stage::figure(const World &world, ThingId thing, const std::string &pictureName) const
{
    const ThingKind kind = world.definition(thing).kind;
    Figure figure{.picture = picture(pictureName),
                  .opacity = opacityOf(world, thing),
                  .tiled = world.definition(thing).tiled};
    const Pose::Frame *frame = world.frame(thing);
    const bool hasOwnSize = figure.tiled || (frame && frame->size.width > 0);
    const QSizeF size = sizeOf(world, thing);
    if (hasOwnSize && (size.width() == 0 || size.height() == 0))
        return figure;
    const QSizeF whole(std::abs(size.width()), std::abs(size.height()));
    const bool fillsItsBox = figure.tiled || (hasOwnSize && !figure.picture);
    const QSizeF natural =
        fillsItsBox ? whole : (figure.picture ? QSizeF(figure.picture->stageSize()) : placeholderSize);
    // A character without a picture is a voice.
    if (kind == ThingKind::Item || (kind == ThingKind::Character && !pictureName.empty()))
        figure.bounds =
            figure.picture && !fillsItsBox ? figure.picture->bounds() : QRectF(QPointF(), natural);

    // A width or a height alone keeps the picture's shape.
    const Point origin = Placement::of(world, thing).origin;
    const double across = size.width() / natural.width();
    const double down = size.height() / natural.height();
    const double scale = coordinate(world, thing, Property::scale);
    const double either = across != 0 ? across : (down != 0 ? std::abs(down) : 1);
    figure.toStage.translate(coordinate(world, thing, Property::x), coordinate(world, thing, Property::y))
        .rotate(coordinate(world, thing, Property::angle))
        .scale(scale * either, scale * (down != 0 ? down : std::abs(either)))
        .translate(-origin.x * natural.width(), -origin.y * natural.height());
    return figure;
}

Stage::Figure Stage::backdrop(const std::string &name, QSizeF stageSize) const
{
    const std::shared_ptr<const Picture> shown = picture(name);
    const QSizeF natural = shown ? QSizeF(shown->stageSize()) : stageSize;
    return {.picture = shown,
            .bounds = {QPointF(), natural},
            .toStage = QTransform::fromScale(stageSize.width() / natural.width(),
                                             stageSize.height() / natural.height()),
            .ground = shown ? shown->backgroundColor().value_or(emptyStage) : emptyStage,
            .bare = name.empty()};
}

QPolygonF Stage::outline(const World &world, ThingId thing)
{
    const QPointF position(coordinate(world, thing, Property::x), coordinate(world, thing, Property::y));
    QPolygonF polygon;
    for (const Point corner : world.definition(thing).polygon)
        polygon += position + QPointF(corner.x, corner.y);
    return polygon.isEmpty() ? QPolygonF(rectangle(world, thing).normalized()) : polygon;
}

bool Stage::hits(const World &world, ThingId thing, QPointF point) const
{
    const Thing &definition = world.definition(thing);
    if (definition.kind == ThingKind::Hitbox || !definition.polygon.empty())
        return outline(world, thing).containsPoint(point, Qt::OddEvenFill);

    return covers(figure(world, thing, pictureName(world, thing)), point);
}

QImage Stage::ink(const Figure &figure, const QRectF &area, int frame)
{
    Figure opaque = figure;
    opaque.opacity = 1;
    QImage image = canvas(area.size().toSize());
    QPainter painter(&image);
    painter.setClipRect(image.rect());
    painter.translate(-area.topLeft());
    paintFigure(painter, opaque, frame);
    painter.end();
    return image;
}

bool Stage::covers(const Figure &figure, QPointF point, int frame, double reach)
{
    const int margin = qCeil(reach);
    const QRectF box = figure.toStage.mapRect(figure.bounds);
    if (figure.bounds.isEmpty() || !box.adjusted(-margin, -margin, margin, margin).contains(point))
        return false;

    const QImage patch =
        ink(figure, {point - QPointF(margin, margin), QSizeF(2 * margin + 1, 2 * margin + 1)}, frame);
    const std::span pixels(reinterpret_cast<const QRgb *>(patch.constBits()),
                           patch.sizeInBytes() / sizeof(QRgb));
    return std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) >= faintestAlpha; });
}

ThingId Stage::thingAt(const World &world, QPointF point) const
{
    if (!QRectF(QPointF(), size(world, world.state().location)).contains(point))
        return {};
    const std::vector<ThingId> scene = world.scene();
    const auto found =
        std::find_if(scene.rbegin(), scene.rend(), [&](ThingId thing) { return hits(world, thing, point); });
    return found == scene.rend() ? ThingId{} : *found;
}

void Stage::paintBackground(QPainter &painter, const World &world, int frame) const
{
    const LocationId location = world.state().location;
    paintFigure(painter, backdrop(world.scenery(location, Scenery::Background), size(world, location)),
                frame);
}

void Stage::paintFigure(QPainter &painter, const Figure &figure, int frame)
{
    if (figure.bounds.isEmpty())
        return;
    painter.save();
    painter.setTransform(figure.toStage, true);
    painter.setOpacity(painter.opacity() * figure.opacity);
    if (figure.ground) {
        painter.setClipRect(figure.bounds, Qt::IntersectClip);
        painter.fillRect(figure.bounds, *figure.ground);
    }
    if (figure.picture && figure.tiled) {
        painter.fillRect(figure.bounds, figure.picture->toImage(frame));
    } else if (figure.picture) {
        figure.picture->paint(painter, frame);
    } else if (!figure.bare) {
        painter.setOpacity(painter.opacity() * (figure.ground ? 0.35 : 1));
        paintPlaceholder(painter, figure.bounds);
    }
    painter.restore();
}

void Stage::paintScene(QPainter &painter, const World &world, int frame) const
{
    const QSizeF stageSize = size(world, world.state().location);
    paintBackground(painter, world, frame);
    for (const ThingId thing : world.drawn()) {
        if (world.definition(thing).kind == ThingKind::Label)
            paintLabel(painter, world, thing, stageSize);
        else
            paintFigure(painter, figure(world, thing, pictureName(world, thing)), frame);
    }
}

QImage Stage::toImage(const World &world, int frame) const
{
    QImage image = canvas(size(world, world.state().location).toSize());
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintScene(painter, world, frame);
    painter.end();
    return image;
}

} // namespace latchkey

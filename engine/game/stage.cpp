#include "game/stage.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

constexpr QSizeF usualStage(800, 600);
constexpr QSizeF placeholderSize(64, 64);
constexpr QColor emptyStage(0x2b, 0x2f, 0x3a);

/// Keeps what a story computes within what QPainter can take.
double coordinate(const World &world, ThingId thing, PropertyId property)
{
    constexpr double furthest = 1e6;
    const double number = world.number(thing, property);
    return std::isnan(number) ? 0 : std::clamp(number, -furthest, furthest);
}

QRectF rectangle(const World &world, ThingId thing)
{
    return {coordinate(world, thing, Property::x), coordinate(world, thing, Property::y),
            coordinate(world, thing, Property::width), coordinate(world, thing, Property::height)};
}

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

Qt::Alignment alignmentOf(const LabelStyle &style)
{
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    return across[static_cast<std::size_t>(style.horizontal)]
           | down[static_cast<std::size_t>(style.vertical)];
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
{}

std::shared_ptr<const Picture> Stage::picture(const std::string &name) const
{
    const QString key = QString::fromStdString(name);
    if (!key.isEmpty() && !m_pictures.contains(key)) {
        const auto loaded = loadPicture(*m_files, key);
        m_pictures.insert(key, loaded.value_or(nullptr));
        if (!loaded)
            m_failures.insert(key, loaded.error());
    }
    return m_pictures.value(key);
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
    pose = pose ? pose : world.pose(thing, world.property(thing, Property::pose).toText());
    if (!pose || pose->frames.empty())
        return world.property(thing, Property::picture).toText();
    const double frame =
        std::max(coordinate(world, thing, Property::frame), 0.0) + seconds * pose->framesPerSecond;
    const double looped = std::fmod(frame, static_cast<double>(pose->frames.size()));
    return pose->frames[looped >= 0 ? static_cast<std::size_t>(looped) : 0];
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
                  .opacity = std::clamp(coordinate(world, thing, Property::opacity), 0.0, 1.0)};
    const QSizeF natural = figure.picture ? QSizeF(figure.picture->stageSize()) : placeholderSize;
    // A character without a picture is a voice.
    if (kind == ThingKind::Item || (kind == ThingKind::Character && !pictureName.empty()))
        figure.bounds = figure.picture ? figure.picture->bounds() : QRectF(QPointF(), natural);

    // A width or a height alone keeps the picture's shape.
    const QRectF box = rectangle(world, thing);
    const double across = box.width() / natural.width();
    const double down = box.height() / natural.height();
    const double scale = coordinate(world, thing, Property::scale);
    const double either = across != 0 ? across : (down != 0 ? std::abs(down) : 1);
    figure.toStage.translate(box.x(), box.y())
        .rotate(coordinate(world, thing, Property::angle))
        .scale(scale * either, scale * (down != 0 ? down : std::abs(either)));
    return figure;
}

QPolygonF Stage::outline(const World &world, ThingId thing)
{
    const QRectF box = rectangle(world, thing);
    QPolygonF polygon;
    for (const Point corner : world.definition(thing).polygon)
        polygon += box.topLeft() + QPointF(corner.x, corner.y);
    return polygon.isEmpty() ? QPolygonF(box.normalized()) : polygon;
}

QRectF Stage::labelBox(const World &world, ThingId label, QSizeF stageSize)
{
    QRectF box = rectangle(world, label);
    if (box.width() <= 0 || box.right() > stageSize.width())
        box.setRight(stageSize.width());
    if (box.height() <= 0)
        box.setBottom(stageSize.height());
    return box;
}

bool Stage::hits(const World &world, ThingId thing, QPointF point) const
{
    const Thing &definition = world.definition(thing);
    if (definition.kind == ThingKind::Hitbox || !definition.polygon.empty())
        return outline(world, thing).containsPoint(point, Qt::OddEvenFill);

    Figure drawn = figure(world, thing, pictureName(world, thing));
    if (drawn.bounds.isEmpty() || !drawn.toStage.mapRect(drawn.bounds).contains(point))
        return false;
    constexpr int faintestAlpha = 24;
    drawn.opacity = 1;
    QImage pixel = canvas({1, 1});
    QPainter painter(&pixel);
    painter.setClipRect(pixel.rect());
    painter.translate(-point);
    paintFigure(painter, drawn);
    painter.end();
    return qAlpha(pixel.pixel(0, 0)) >= faintestAlpha;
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
    const QRectF stage(QPointF(), size(world, world.state().location));
    const std::string &name = world.scenery(world.state().location, Scenery::Background);
    const auto background = picture(name);
    painter.save();
    painter.setClipRect(stage, Qt::IntersectClip);
    painter.fillRect(stage, background ? background->backgroundColor().value_or(emptyStage) : emptyStage);
    if (background) {
        painter.scale(stage.width() / background->stageSize().width(),
                      stage.height() / background->stageSize().height());
        background->paint(painter, frame);
    } else if (!name.empty()) {
        painter.setOpacity(0.35);
        paintPlaceholder(painter, stage);
    }
    painter.restore();
}

void Stage::paintFigure(QPainter &painter, const Figure &figure, int frame)
{
    if (figure.bounds.isEmpty())
        return;
    painter.save();
    painter.setTransform(figure.toStage, true);
    painter.setOpacity(painter.opacity() * figure.opacity);
    if (figure.picture)
        figure.picture->paint(painter, frame);
    else
        paintPlaceholder(painter, figure.bounds);
    painter.restore();
}

void Stage::paintLabel(QPainter &painter, const World &world, ThingId label, QSizeF stageSize)
{
    constexpr double largest = 1000;
    const Thing &definition = world.definition(label);
    const std::string &family =
        definition.style.font.empty() ? world.story().config.theme.font : definition.style.font;
    QFont font = family.empty() ? painter.font() : QFont(QString::fromStdString(family));
    font.setPixelSize(qRound(std::clamp(definition.style.size, 1.0, largest)));
    font.setBold(definition.style.bold);
    QTextOption layout(alignmentOf(definition.style));
    layout.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    painter.save();
    painter.setFont(font);
    painter.setPen(definition.colour.empty() ? QColor(Qt::white)
                                             : QColor(QString::fromStdString(definition.colour)));
    painter.setOpacity(painter.opacity() * coordinate(world, label, Property::opacity));
    painter.drawText(labelBox(world, label, stageSize), QString::fromStdString(world.labelText(label)),
                     layout);
    painter.restore();
}

QImage Stage::toImage(const World &world, int frame) const
{
    const QSizeF stageSize = size(world, world.state().location);
    QImage image = canvas(stageSize.toSize());
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintBackground(painter, world, frame);
    for (const ThingId thing : world.scene())
        paintFigure(painter, figure(world, thing, pictureName(world, thing)), frame);
    for (const ThingId label : world.labels())
        paintLabel(painter, world, label, stageSize);
    return image;
}

} // namespace latchkey

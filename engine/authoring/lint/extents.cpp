#include "lint/extents.h"

#include "scene/scene.h"

#include <QPolygonF>

namespace latchkey::linting {

namespace {

constexpr QSizeF usualStage(usualStageSize.width, usualStageSize.height);

} // namespace

Extents::Extents(const Story &story, const PictureSizes &pictures)
    : m_story(story)
    , m_pictures(pictures)
{
    for (const Location &location : story.locations) {
        const std::optional<Size> &fixed = location.stage;
        m_largestStage = m_largestStage.expandedTo(fixed ? QSizeF(fixed->width, fixed->height) : unknownSize);
    }
    for (const Body &body : story.bodies) {
        for (const Action &action : body.actions) {
            if (const auto *set = std::get_if<action::SetScenery>(&action.effect);
                set && set->part == Scenery::Background) {
                QSizeF &largest = m_laterBackgrounds[set->location];
                largest = largest.expandedTo(set->file.empty() ? usualStage : pictureSize(set->file));
            }
        }
    }
}

QSizeF Extents::pictureSize(const std::string &name) const
{
    const auto found = m_pictures.constFind(QString::fromStdString(name));
    return found == m_pictures.cend() ? unknownSize : QSizeF(*found);
}

QSizeF Extents::stageOf(LocationId location) const
{
    if (!location)
        return m_largestStage;
    if (const std::optional<Size> &fixed = m_story.locations[location].stage)
        return {fixed->width, fixed->height};
    const std::string &background =
        m_story.locations[location].scenery[static_cast<std::size_t>(Scenery::Background)];
    QSizeF size = background.empty() ? usualStage : pictureSize(background);
    for (const LocationId where : {location, LocationId{}}) {
        if (const auto later = m_laterBackgrounds.find(where); later != m_laterBackgrounds.end())
            size = size.expandedTo(later->second);
    }
    return size;
}

std::optional<QRectF> Extents::outlineOf(const Thing &thing) const
{
    const auto number = [&](PropertyId property) { return m_story.initialValue(thing, property).toNumber(); };
    const QPointF origin(number(Property::x), number(Property::y));
    const QSizeF given(number(Property::width), number(Property::height));
    if (!thing.polygon.empty()) {
        QPolygonF polygon;
        for (const Point corner : thing.polygon)
            polygon += origin + QPointF(corner.x, corner.y);
        return polygon.boundingRect();
    }
    if (thing.kind == ThingKind::Hitbox) {
        const QPointF shift(thing.origin.x * given.width(), thing.origin.y * given.height());
        return QRectF(origin - shift, given).normalized();
    }
    const bool isPosed = !m_story.initialValue(thing, Property::pose).toText().empty();
    if (isPosed || thing.origin != Point{} || number(Property::angle) != 0 || number(Property::scale) < 0
        || !given.isValid())
        return std::nullopt;
    const QSizeF natural =
        given.isNull() ? pictureSize(m_story.initialValue(thing, Property::picture).toText()) : unknownSize;
    return QRectF(origin, (given.isEmpty() ? natural : given) * number(Property::scale));
}

} // namespace latchkey::linting

#include "play/placement.h"

#include <cmath>

namespace latchkey {

namespace {

Polygon onStage(const Placement &placement, Polygon fractions)
{
    const Transform axes = placement.axes();
    for (Point &point : fractions) {
        point = axes.map({(point.x - placement.origin.x) * (placement.size.width * placement.scale),
                          (point.y - placement.origin.y) * (placement.size.height * placement.scale)});
    }
    return fractions;
}

} // namespace

Placement Placement::of(const World &world, ThingId thing)
{
    const Pose::Frame *frame = world.frame(thing);
    const auto side = [&](PropertyId property, double ofTheFrame) {
        const Value &value = world.property(thing, property);
        return &value == &defaultValue(property) ? ofTheFrame : value.toNumber();
    };
    const Point position = world.position(thing);
    const LocationId home = world.isWalker(thing) ? world.home(thing) : LocationId{};
    const double distance = home ? world.story().locations[home].perspective.scaleAt(position.y) : 1;
    return {.position = position,
            .origin = frame && frame->origin ? *frame->origin : world.definition(thing).origin,
            .size = {side(Property::width, frame ? frame->size.width : 0),
                     side(Property::height, frame ? frame->size.height : 0)},
            .scale = world.number(thing, Property::scale) * distance,
            .angle = world.number(thing, Property::angle)};
}

Point Placement::at(Point fraction) const
{
    return onStage(*this, {fraction}).front();
}

Polygon Placement::corners() const
{
    return onStage(*this, Rect{0, 0, 1, 1}.corners());
}

Transform Placement::fit(Size natural) const
{
    const double across = size.width / natural.width;
    const double down = size.height / natural.height;
    const double either = across != 0 ? across : (down != 0 ? std::abs(down) : 1);
    return axes()
        .scaled(scale * either, scale * (down != 0 ? down : std::abs(either)))
        .translated(-origin.x * natural.width, -origin.y * natural.height);
}

Point shownCentreOf(const World &world, ThingId thing)
{
    return Placement::of(world, thing).at({0.5, 0.5}) - world.scrollOf(thing);
}

Polygon pointsOf(const Thing &definition, Point position)
{
    Polygon points = definition.polygon;
    for (Point &corner : points)
        corner = position + corner;
    return points;
}

Polygon areaOf(const World &world, ThingId thing)
{
    const Placement placement = Placement::of(world, thing);
    const Thing &definition = world.definition(thing);
    if (!definition.polygon.empty() || placement.size.width * placement.scale == 0
        || placement.size.height * placement.scale == 0)
        return pointsOf(definition, placement.position);
    const Pose::Frame *frame = world.frame(thing);
    return frame && !frame->polygon.empty() ? onStage(placement, frame->polygon) : placement.corners();
}

} // namespace latchkey

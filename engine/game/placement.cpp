#include "game/placement.h"

#include "play/placement.h"

#include <algorithm>
#include <cmath>

namespace latchkey::placement {

namespace {

double tamed(double number)
{
    constexpr double furthest = 1e6;
    return std::isnan(number) ? 0 : std::clamp(number, -furthest, furthest);
}

} // namespace

double coordinate(const World &world, ThingId thing, PropertyId property)
{
    return tamed(world.number(thing, property));
}

QSizeF sizeOf(const World &world, ThingId thing)
{
    const Size size = Placement::of(world, thing).size;
    return {tamed(size.width), tamed(size.height)};
}

double opacityOf(const World &world, ThingId thing)
{
    return std::clamp(coordinate(world, thing, Property::opacity), 0.0, 1.0)
           * world.layerLook(world.property(thing, Property::layer)).opacity;
}

QRectF rectangle(const World &world, ThingId thing)
{
    const QSizeF size = sizeOf(world, thing);
    const Point origin = Placement::of(world, thing).origin;
    return {QPointF(coordinate(world, thing, Property::x) - tamed(origin.x * size.width()),
                    coordinate(world, thing, Property::y) - tamed(origin.y * size.height())),
            size};
}

} // namespace latchkey::placement

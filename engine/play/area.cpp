#include "play/area.h"

#include <cmath>
#include <numbers>

namespace latchkey {

Area::Area(const World &world, ThingId thing)
    : m_position{world.number(thing, Property::x), world.number(thing, Property::y)}
    , m_origin(originOf(world, thing))
    , m_size(sizeOf(world, thing))
{
    const double scale = world.number(thing, Property::scale);
    const double radians = world.number(thing, Property::angle) * std::numbers::pi / 180;
    m_size = {m_size.width * scale, m_size.height * scale};
    m_sine = std::sin(radians);
    m_cosine = std::cos(radians);

    for (const Point corner : world.definition(thing).polygon)
        m_outline.push_back({m_position.x + corner.x, m_position.y + corner.y});
    if (!m_outline.empty() || m_size.width == 0 || m_size.height == 0)
        return;
    if (const Pose::Frame *frame = world.frame(thing); frame && !frame->polygon.empty()) {
        for (const Point corner : frame->polygon)
            m_outline.push_back(at(corner));
    } else {
        const std::array box = corners();
        m_outline.assign(box.begin(), box.end());
    }
}

Size Area::sizeOf(const World &world, ThingId thing)
{
    const Pose::Frame *frame = world.frame(thing);
    const auto side = [&](PropertyId property, double ofTheFrame) {
        const Value &value = world.property(thing, property);
        return &value == &defaultValue(property) ? ofTheFrame : value.toNumber();
    };
    return {side(Property::width, frame ? frame->size.width : 0),
            side(Property::height, frame ? frame->size.height : 0)};
}

Point Area::originOf(const World &world, ThingId thing)
{
    const Pose::Frame *frame = world.frame(thing);
    return frame && frame->origin ? *frame->origin : world.definition(thing).origin;
}

Point Area::at(Point fraction) const
{
    const double across = (fraction.x - m_origin.x) * m_size.width;
    const double down = (fraction.y - m_origin.y) * m_size.height;
    return {m_position.x + across * m_cosine - down * m_sine,
            m_position.y + across * m_sine + down * m_cosine};
}

std::array<Point, 4> Area::corners() const
{
    return {at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1})};
}

bool Area::covers(Point point) const
{
    return polygonContains(m_outline, point);
}

bool Area::touches(const Area &other) const
{
    return polygonsTouch(m_outline, other.m_outline);
}

} // namespace latchkey

#include "play/evaluator.h"

#include "model/lettercase.h"
#include "model/maths.h"
#include "play/placement.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

/// The thing at \a position, modulo the number of things. A negative position counts from the end.
ThingId atPosition(const std::vector<ThingId> &things, double position)
{
    const auto count = static_cast<double>(things.size());
    const double wrapped = std::fmod(std::fmod(std::floor(position), count) + count, count);
    return wrapped >= 0 ? things[static_cast<std::size_t>(wrapped)] : ThingId{};
}

double edge(const Placement &placement, Measure side)
{
    const Polygon corners = placement.corners();
    const auto axis = side == Measure::Left || side == Measure::Right ? &Point::x : &Point::y;
    const auto [low, high] = std::ranges::minmax(corners, {}, axis);
    return (side == Measure::Left || side == Measure::Top ? low : high).*axis;
}

} // namespace

Value Evaluator::readRealTime(const Expression &expression)
{
    const World &world = m_scope.world;
    const State &state = world.state();
    const auto operand = [&] { return evaluate(expression.operands.front()); };
    switch (expression.op) {
    case Operator::LocationName: {
        // Computed insertions are left out, because a name that called locationName() would recurse for ever.
        const Location &location = world.story().locations[state.location];
        return location.name.empty() ? location.id : fixedPart(location.name);
    }
    case Operator::PointerX:
        return state.realTime.pointer.at.x + state.scroll.x;
    case Operator::PointerY:
        return state.realTime.pointer.at.y + state.scroll.y;
    case Operator::ScrollX:
        return state.scroll.x;
    case Operator::ScrollY:
        return state.scroll.y;
    case Operator::Measure:
        return measure(expression);
    case Operator::Instance: {
        // The operand comes first, because it may call a function that adds or removes instances.
        const double position = operand().toNumber();
        return readProperty(expression, atPosition(m_scope.present(expression.thing.prototype), position));
    }
    case Operator::Instances: {
        const auto isOne = [&](ThingId thing) { return m_scope.matches(expression.thing, thing); };
        return static_cast<double>(std::ssize(m_scope.present(expression.thing.prototype))
                                   + std::ranges::count_if(m_scope.deferred.arriving, isOne));
    }
    case Operator::Picked:
        return static_cast<double>(m_scope.all(expression.thing).size());
    case Operator::Layer: {
        const std::optional<std::size_t> layer = world.findLayer(operand());
        return layer ? static_cast<double>(*layer) : -1.0;
    }
    case Operator::LayerVisible: {
        const Value name = operand();
        return Value::truth(world.findLayer(name) && world.layerLook(name).visible);
    }
    case Operator::LayerOpacity:
        return world.layerLook(operand()).opacity;
    case Operator::Playing: {
        const std::string channel = lowerCase(operand().toText());
        return Value::truth(std::ranges::count(state.sounds, channel, &State::Sound::channel) > 0);
    }
    case Operator::Argument: {
        const double position = operand().toNumber();
        const auto index = maths::checkedIndex(position, m_scope.arguments.size());
        return index ? m_scope.arguments[*index] : Value();
    }
    case Operator::Arguments:
        return static_cast<double>(m_scope.arguments.size());
    case Operator::Call:
        if (m_scope.call) {
            const std::string name = operand().toText();
            m_scope.call(name, evaluateAll(std::span(expression.operands).subspan(1)));
        }
        return m_scope.returned;
    default:
        return m_scope.returned;
    }
}

double Evaluator::measure(const Expression &expression)
{
    const World &world = m_scope.world;
    const ThingId thing = m_scope.one(expression.thing);
    if (!thing)
        return 0;
    const Pose::Frame *frame = world.frame(thing);
    switch (expression.measure) {
    case Measure::FrameWidth:
        return frame ? frame->size.width : 0;
    case Measure::FrameHeight:
        return frame ? frame->size.height : 0;
    case Measure::FrameCount:
        return frame ? static_cast<double>(world.pose(thing)->frames.size()) : 0;
    case Measure::Pace:
        return world.pace(thing);
    case Measure::Index: {
        const std::vector<ThingId> all =
            world.prototype(thing) ? m_scope.present(world.prototype(thing)) : std::vector{thing};
        return static_cast<double>(std::ranges::find(all, thing) - all.begin());
    }
    case Measure::AnchorX:
        return anchor(thing, expression.operands.front()).x;
    case Measure::AnchorY:
        return anchor(thing, expression.operands.front()).y;
    default:
        return edge(Placement::of(world, thing), expression.measure);
    }
}

/// Finds an anchor by its id, or by its number from 1. If the frame has no such anchor, the result is the
/// thing's position.
Point Evaluator::anchor(ThingId thing, const Expression &name)
{
    const World &world = m_scope.world;
    const Value wanted = evaluate(name);
    if (const Pose::Frame *frame = world.frame(thing)) {
        for (double number = 1; const Pose::Anchor &anchor : frame->anchors) {
            if (wanted.isText() ? lowerCase(wanted.toText()) == lowerCase(anchor.id)
                                : wanted.toNumber() == number++)
                return Placement::of(world, thing).at(anchor.at);
        }
    }
    return world.position(thing);
}

} // namespace latchkey

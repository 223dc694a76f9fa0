#include "play/interpreter.h"

#include "model/lettercase.h"
#include "play/area.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

/// The frame after \a frame, or nothing if the pose has played to its end.
std::optional<double> nextFrame(const Pose &pose, double frame, State::Playback &playback)
{
    const auto count = static_cast<double>(pose.frames.size());
    const double next = frame + (playback.backwards ? -1 : 1);
    if (next >= 0 && next < count)
        return next;
    playback.backwards = pose.bounces && next >= count;
    if (playback.backwards)
        return count - 2;
    if (pose.repeats > 0 && ++playback.laps >= pose.repeats) {
        playback.laps = 0;
        return std::nullopt;
    }
    return pose.bounces ? 1 : pose.repeatFrom;
}

} // namespace

void Interpreter::advancePoses()
{
    for (const ThingId thing : world().thingsHere()) {
        const Pose *pose = world().pose(thing);
        if (pose && !pose->frames.empty() && world().pace(thing) > 0 && !world().has(thing, Flag::Removed)
            && world().property(thing, Property::playing).isTrue())
            advancePose(thing, *pose);
    }
}

// At most one frame passes in a tick, so that triggers see each of them.
void Interpreter::advancePose(ThingId thing, const Pose &pose)
{
    constexpr double tolerance = 1e-9;
    const Pose::Frame *shown = world().frame(thing);
    const double duration = shown->duration / world().pace(thing);
    State::Playback &playback = m_state.playback[thing];
    playback.elapsed += 1 / ticksPerSecond;
    if (playback.elapsed + tolerance < duration)
        return;
    const double surplus = std::clamp(playback.elapsed - duration, 0.0, 1 / ticksPerSecond);
    if (const std::optional<double> next =
            nextFrame(pose, static_cast<double>(shown - pose.frames.data()), playback)) {
        showFrame(thing, pose.id, *next);
        m_state.playback[thing].elapsed = surplus;
    } else {
        m_state.playback.erase(thing);
        setProperty(thing, Property::playing, 0.0);
        fire({.verb = Verb::poseEnd, .target = thing, .name = lowerCase(pose.id)});
    }
}

/// A thing keeps its scale between frames of different sizes.
void Interpreter::showFrame(ThingId thing, const std::string &pose, double frame)
{
    const Pose::Frame *before = world().frame(thing);
    const Size size = Area::sizeOf(world(), thing);
    setProperty(thing, Property::pose, pose);
    setProperty(thing, Property::frame, frame);
    const Pose::Frame *after = world().frame(thing);
    if (after)
        setProperty(thing, Property::frame, static_cast<double>(after - world().pose(thing)->frames.data()));
    if (after == before)
        return;
    if (before && after && before->size != after->size && before->size.width > 0 && after->size.width > 0) {
        setProperty(thing, Property::width, size.width * after->size.width / before->size.width);
        setProperty(thing, Property::height, size.height * after->size.height / before->size.height);
    }
    if (const auto playback = m_state.playback.find(thing); playback != m_state.playback.end())
        playback->second.elapsed = 0;
    fire({.verb = Verb::frameChange, .target = thing});
}

void Interpreter::perform(const action::Animate &action)
{
    forEach(action.thing, [&](ThingId thing) {
        const std::span<const Pose> poses = world().poses(thing);
        const auto pose = std::ranges::find(poses, lowerCase(m_evaluator.evaluate(action.pose).toText()),
                                            [](const Pose &each) { return lowerCase(each.id); });
        if (pose == poses.end()
            || (&*pose == world().pose(thing) && world().property(thing, Property::playing).isTrue()))
            return;
        m_state.playback.erase(thing);
        setProperty(thing, Property::playing, 1.0);
        setProperty(thing, Property::fps, defaultValue(Property::fps));
        showFrame(thing, pose->id, action.keepsFrame ? world().number(thing, Property::frame) : 0);
    });
}

void Interpreter::perform(const action::Restack &action)
{
    forEach(action.thing, [&](ThingId thing) { restack(thing, action.front); });
}

void Interpreter::restack(ThingId thing, bool front)
{
    constexpr double beyondAllWritten = 1e6;
    setProperty(thing, Property::z, (front ? 1 : -1) * (beyondAllWritten + ++m_state.restacks));
}

void Interpreter::perform(const action::SetLayer &action)
{
    const Value name = m_evaluator.evaluate(action.layer);
    const std::optional<std::size_t> layer = world().findLayer(name);
    if (!layer)
        return;
    LayerLook look = world().layerLook(name);
    if (action.visible)
        look.visible = m_evaluator.evaluate(*action.visible).isTrue();
    if (action.opacity)
        look.opacity = std::fmin(std::fmax(m_evaluator.number(*action.opacity), 0), 1);
    m_state.layers[{m_state.location, *layer}] = look;
}

} // namespace latchkey

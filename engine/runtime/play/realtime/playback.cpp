#include "play/realtime/playback.h"

#include "model/lettercase.h"
#include "play/interpreter/interpreter.h"
#include "play/interpreter/poses.h"

#include <algorithm>

namespace latchkey::interpreter {

namespace {

/// The frame after \a frame, or nothing if the pose has played to its end.
std::optional<double> nextFrame(const Pose &pose, double frame, RealTimeState::Playback &playback)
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

// At most one frame passes in a tick, so that triggers see each of them.
void advancePose(Interpreter &game, ThingId thing, const Pose &pose)
{
    constexpr double tolerance = 1e-9;
    const Pose::Frame *shown = game.world().frame(thing);
    const double duration = shown->duration / game.world().pace(thing);
    RealTimeState::Playback &playback = game.state.realTime.playback[thing];
    playback.elapsed += 1 / ticksPerSecond;
    if (playback.elapsed + tolerance < duration)
        return;
    const double surplus = std::clamp(playback.elapsed - duration, 0.0, 1 / ticksPerSecond);
    if (const std::optional<double> next =
            nextFrame(pose, static_cast<double>(shown - pose.frames.data()), playback)) {
        showFrame(game, thing, pose.id, *next);
        game.state.realTime.playback[thing].elapsed = surplus;
    } else {
        game.state.realTime.playback.erase(thing);
        game.setProperty(thing, Property::playing, 0.0);
        game.triggers.fire({.verb = Verb::poseEnd, .target = thing, .name = lowerCase(pose.id)});
    }
}

} // namespace

void advancePoses(Interpreter &game)
{
    for (const ThingId thing : game.world().thingsHere()) {
        const Pose *pose = game.world().pose(thing);
        if (pose && !pose->frames.empty() && game.world().pace(thing) > 0
            && !game.world().has(thing, Flag::Removed)
            && game.world().property(thing, Property::playing).isTrue())
            advancePose(game, thing, *pose);
    }
}

} // namespace latchkey::interpreter

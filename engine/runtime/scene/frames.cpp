#include "scene/frames.h"

#include "scene/stance.h"

#include <cmath>

namespace latchkey {

std::string pictureOf(const Pose &pose, double seconds, double firstFrame)
{
    if (pose.frames.empty())
        return {};
    const double first = std::fmod(firstFrame, pose.frames.size());
    std::size_t frame = first >= 0 ? static_cast<std::size_t>(first) : 0;
    double round = 0;
    for (const Pose::Frame &each : pose.frames)
        round += each.duration;
    double steps = std::fmod(seconds * pose.framesPerSecond, round);
    for (; steps > 0 && steps >= pose.frames[frame].duration; frame = (frame + 1) % pose.frames.size())
        steps -= pose.frames[frame].duration;
    return pose.frames[frame].picture;
}

std::string pictureOf(const World &world, ThingId thing, const Pose *pose, double seconds)
{
    if (pose && !pose->frames.empty())
        return pictureOf(*pose, seconds, std::max(0.0, world.number(thing, Property::frame)));
    const Pose::Frame *frame = pose ? nullptr : world.frame(thing);
    return frame ? frame->picture : world.property(thing, Property::picture).toText();
}

std::string pictureOf(const World &world, ThingId thing)
{
    return pictureOf(world, thing, stanceOf(world, thing).pose, 0);
}

std::string iconOf(const World &world, ThingId thing)
{
    const std::string icon = world.property(thing, Property::icon).toText();
    return icon.empty() ? pictureOf(world, thing) : icon;
}

} // namespace latchkey

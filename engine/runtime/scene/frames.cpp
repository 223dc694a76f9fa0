#include "scene/frames.h"

#include "scene/stance.h"

namespace latchkey {

PoseTimeline timelineOf(const World &world, ThingId thing, const Pose &pose)
{
    return PoseTimeline(pose, world.number(thing, Property::frame));
}

std::string pictureOf(const Pose &pose, double seconds)
{
    return pose.frames.empty() ? std::string() : pose.frames[PoseTimeline(pose).at(seconds).frame].picture;
}

std::string pictureOf(const World &world, ThingId thing, const Pose *pose, double seconds)
{
    if (pose && !pose->frames.empty())
        return pose->frames[timelineOf(world, thing, *pose).at(seconds).frame].picture;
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

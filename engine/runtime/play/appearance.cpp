#include "play/world.h"

#include "model/maths.h"

#include <algorithm>
#include <cmath>

// The part of World that tells how a game looks and sounds.

namespace latchkey {

std::span<const Pose> World::poses(ThingId thing) const
{
    const PrototypeId kind = prototype(thing);
    const std::vector<Pose> &own = definition(thing).poses;
    return own.empty() && kind ? m_story.prototypes[kind].model.poses : own;
}

const Pose *World::pose(ThingId thing, const std::string &id) const
{
    const std::span<const Pose> all = poses(thing);
    const auto found = std::ranges::find(all, id, &Pose::id);
    return found == all.end() ? nullptr : &*found;
}

const Pose *World::pose(ThingId thing) const
{
    return poses(thing).empty() ? nullptr : pose(thing, property(thing, Property::pose).toText());
}

const Pose::Frame *World::frame(ThingId thing) const
{
    const Pose *shown = pose(thing);
    if (!shown || shown->frames.empty())
        return nullptr;
    return &shown->frames[maths::clampedIndex(number(thing, Property::frame), shown->frames.size())];
}

double World::pace(ThingId thing) const
{
    if (const double own = number(thing, Property::fps); own >= 0)
        return own;
    const Pose *shown = pose(thing);
    return shown ? shown->framesPerSecond : 0;
}

const State::Sound *World::loop(Scenery part) const
{
    if (part == Scenery::Background || m_state.volume <= 0)
        return nullptr;
    bool skipsOne = part == Scenery::Ambience;
    for (const State::Sound &sound : std::views::reverse(m_state.sounds)) {
        if (std::isinf(sound.end) && sound.volume > 0 && !std::exchange(skipsOne, false))
            return &sound;
    }
    return nullptr;
}

} // namespace latchkey

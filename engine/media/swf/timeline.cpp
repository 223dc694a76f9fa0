#include "media/swf/timeline.h"

#include <algorithm>

namespace latchkey::media::swf {

const Placement &Instance::placementAt(int frame) const
{
    return std::prev(std::ranges::upper_bound(keys, frame, {}, &Key::frame))->placement;
}

int Timeline::frameAt(int age) const
{
    return stop ? std::min(age, *stop) : age % frameCount;
}

int Timeline::ageOf(const Instance &instance, int age) const
{
    // Only what is there from the first frame to the last lives on when a timeline starts again.
    const bool livesOn = stop || (instance.birth() == 0 && instance.removal == Instance::never);
    return (livesOn ? age : frameAt(age)) - instance.birth();
}

} // namespace latchkey::media::swf

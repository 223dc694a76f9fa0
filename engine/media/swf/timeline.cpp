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

bool Timeline::keeps(const Instance &instance) const
{
    return instance.removal == Instance::never && (stop || instance.birth() == 0);
}

int Timeline::ageOf(const Instance &instance, int age) const
{
    return (keeps(instance) ? age : frameAt(age)) - instance.birth();
}

} // namespace latchkey::media::swf

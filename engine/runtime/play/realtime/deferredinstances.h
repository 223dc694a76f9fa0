#pragma once

#include "model/ids.h"

#include <set>

namespace latchkey {

/// In a real-time story, as in Construct 2, an instance joins or leaves the lists that conditions pick from
/// only when the outermost event has ended.
struct DeferredInstances
{
    std::set<ThingId> arriving;
    std::set<ThingId> leaving;
    int eventDepth = 0; ///< Blocks that are running, other than groups.

    void settle()
    {
        arriving.clear();
        leaving.clear();
    }

    /// The value of `eventDepth` inside an event that begins now.
    [[nodiscard]] int beginEvent()
    {
        if (eventDepth == 0)
            settle();
        return eventDepth + 1;
    }
};

} // namespace latchkey

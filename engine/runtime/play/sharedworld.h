#pragma once

#include "model/edition.h"
#include "play/world.h"

namespace latchkey {

/// A World that owns its story and its state, and so can be kept, or handed to another thread.
struct SharedWorld
{
    EditionPtr edition;
    std::shared_ptr<const State> state;

    explicit operator bool() const { return edition != nullptr; }
    bool operator==(const SharedWorld &) const = default;

    [[nodiscard]] World world() const { return {edition->story, *state}; }

    /// Whether \a thing is in reach. It is safe to pass an absent id, or one from another state.
    [[nodiscard]] bool reaches(ThingId thing) const
    {
        return state->flags.contains(thing) && world().isInReach(thing);
    }
    [[nodiscard]] bool carries(ThingId thing) const
    {
        return reaches(thing) && world().has(thing, Flag::Carried);
    }
};

} // namespace latchkey

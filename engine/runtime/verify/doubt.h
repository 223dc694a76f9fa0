#pragma once

#include "model/ids.h"

namespace latchkey {

/// Why a question is left open.
struct Doubt
{
    enum class Cause : std::uint8_t {
        NoGoal,
        SeveralGoals, ///< The answer depends on which of the candidates is the win.
        OutOfTime,
        OutOfMemory,
        Cancelled,
        TooIntricate, ///< The story's events, with all that they call, pass a limit of size.
        BadOpening,   ///< The game's first step runs away.
        BadEvidence,  ///< A path that the search found does not replay: a fault of ours.
        // The rest have a place in the story.
        Chance,
        Clock,
        Counter,     ///< `name` takes too many values.
        Instances,   ///< Too many instances of the prototype `name` are made.
        Animation,   ///< Whether `name` can be hit depends on the frames of an animation.
        BeyondProof, ///< The verifier cannot reason about the element, attribute or function `name`.
    };

    Cause cause = Cause::OutOfTime;
    Place place;
    std::string name;
};

} // namespace latchkey

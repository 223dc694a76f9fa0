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
        TooIntricate, ///< The story's events, with all that they call, exceed the size limit of the rules.
        BadOpening,   ///< The game's opening exceeds a limit of the interpreter.
        BadEvidence,  ///< A path that the search found does not replay, which is a bug in the verifier.
        // The rest have a place in the story.
        Chance,
        Clock,
        Counter,     ///< `name` takes too many values.
        Instances,   ///< Too many instances of the prototype `name` are made.
        Animation,   ///< Whether `name` can be hit depends on the frames of an animation.
        Floors,      ///< The floors of the location `name` are too intricate for a FloorPlan.
        Pixel,       ///< What happens may depend on the very pixel that the player has clicked.
        BeyondProof, ///< The verifier cannot reason about the element, attribute or function `name`.
    };

    Cause cause = Cause::OutOfTime;
    Place place;
    std::string name;
};

} // namespace latchkey

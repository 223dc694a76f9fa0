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
        Chance,    ///< A draw has too many outcomes, or no seed was found that gives those of a path.
        Clock,     ///< The timers have too many settings.
        Timing,    ///< A win needs a wait that ends before anything is due.
        Counter,   ///< `name` takes too many values.
        Instances, ///< Too many instances of the prototype `name` are made.
        Animation, ///< Whether `name` can be hit depends on the frames of an animation.
        Floors,    ///< The floors of the location `name` are too intricate for a FloorPlan.
        Pixel,     ///< What happens may depend on the very pixel that the player has clicked.
        Pointer,   ///< In real time, a win depends on what the pointer does with `name`.
        Ticks,     ///< A win depends on how `name` goes on from tick to tick.
        Typing, ///< A win depends on the text that the player types into `name`, other than by comparing it.
        Persistence, ///< A win depends on the persistent variable `name`.
        BeyondProof, ///< The verifier cannot reason about the element, attribute or function `name`.
    };

    Cause cause = Cause::OutOfTime;
    Place place;
    std::string name;
};

} // namespace latchkey

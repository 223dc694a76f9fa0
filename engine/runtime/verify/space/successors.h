#pragma once

#include "verify/space/coneofinfluence.h"
#include "verify/space/path.h"

namespace latchkey::proving {

/// A command, and a state that step() produced from it.
struct Transition
{
    MoveId move; ///< Absent if only a turn, or time, passes.
    Play play;
    State state;
    bool isFair = true;
    bool hasFoul = false; ///< A step without one is unfair only if it is a wait that the window cannot send.
    /// The points that the hero walks to first, to keep clear of zones. Those walks take no turn.
    std::vector<Point> detour;

    [[nodiscard]] Path path() const;
};

/// Plays every command, fair or not, that matters in \a state and whose move \a wanted accepts, with every
/// luck.
[[nodiscard]] std::vector<Transition> successors(const ConeOfInfluence &cone, const State &state,
                                                 const std::function<bool(MoveId)> &wanted = {});
/// Likewise for one move, which must belong to the place or the menu of \a state. An absent one means the
/// waits.
void addSuccessors(const ConeOfInfluence &cone, const State &state, MoveId id,
                   std::vector<Transition> &steps);

/// The state after the walks of a Transition::detour.
[[nodiscard]] State afterDetour(const Story &story, State state, std::span<const Point> detour);

/// Whether \a step changed something that no command ever changes back.
[[nodiscard]] bool isLasting(const ConeOfInfluence &cone, const State &before, const Transition &step);

} // namespace latchkey::proving

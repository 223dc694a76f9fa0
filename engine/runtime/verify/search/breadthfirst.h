#pragma once

#include "verify/budget.h"
#include "verify/space/keys.h"

namespace latchkey::proving {

/// What a breadth-first search does with a step.
enum class Visit : std::uint8_t { Skip, Follow, Stop };

struct Visitor
{
    /// Filters the fair steps. If it is not set, all of them are allowed.
    std::function<bool(const State &before, const Transition &step)> allows;
    /// Called for each allowed step that leads to a new state, or to the goal.
    std::function<Visit(const State &before, const Transition &step)> visit;
};

/// The shortest fair way from \a start to a step at which \a visitor stops. Nothing if there is none within
/// \a mostStates and the budget.
[[nodiscard]] std::optional<Path> breadthFirst(const ConeOfInfluence &cone, Meter &meter, const State &start,
                                               std::size_t mostStates, const Visitor &visitor);

/// Likewise, with the plays of each Transition apart, and with all its walks.
[[nodiscard]] std::optional<std::vector<Path>> breadthFirstSteps(const ConeOfInfluence &cone, Meter &meter,
                                                                 const State &start, std::size_t mostStates,
                                                                 const Visitor &visitor);

} // namespace latchkey::proving

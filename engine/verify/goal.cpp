#include "verify/goal.h"

#include "play/world.h"
#include "verify/graphs.h"

#include <algorithm>

namespace latchkey {

bool Goal::isMet(const Story &story, const State &state) const
{
    if (kind == Kind::Ending)
        return state.ended;
    if (kind == Kind::Locations)
        return std::ranges::binary_search(locations, state.location);
    return World(story, state).evaluate(condition).isTrue();
}

std::optional<Goal> defaultGoal(const Story &story)
{
    const auto ends = [](const Action &action) {
        return std::holds_alternative<action::EndGame>(action.effect);
    };
    if (std::ranges::any_of(story.bodies,
                            [&](const Body &body) { return std::ranges::any_of(body.actions, ends); }))
        return Goal{};

    std::set<LocationId> leadOn{story.config.start};
    for (const Passage &passage : passages(story))
        leadOn.insert(passage.from);
    Goal goal{.kind = Goal::Kind::Locations};
    std::ranges::copy_if(story.locations.ids(), std::back_inserter(goal.locations),
                         [&](LocationId location) { return !leadOn.contains(location); });
    return goal.locations.empty() ? std::nullopt : std::optional(goal);
}

} // namespace latchkey

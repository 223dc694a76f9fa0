#include "verify/search/breadthfirst.h"

#include "verify/search/footprint.h"
#include "verify/search/idlewalks.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace latchkey::proving {

std::optional<std::vector<Command>> breadthFirst(const ConeOfInfluence &cone, Meter &meter,
                                                 const State &start, std::size_t mostStates,
                                                 const Visitor &visitor)
{
    struct Trail
    {
        std::size_t parent = 0;
        std::vector<Command> commands;
    };
    const Rules &rules = cone.rules();
    std::vector<Trail> trails(1);
    std::deque<std::pair<std::size_t, State>> open{{0, start}};
    std::unordered_set<std::string> seen{cone.keyOf(start).bytes};
    const std::size_t bytesPerState = sizeof(State) + bytesOf(start) + bytesPerEntry;
    for (; !open.empty() && seen.size() < mostStates; open.pop_front()) {
        if (meter.hasRunOut() || !meter.allows(seen.size() * bytesPerState))
            break;
        const auto &[from, state] = open.front();
        for (Transition &step : cone.steps(state)) {
            if (!step.isFair || (visitor.allows && !visitor.allows(state, step)))
                continue;
            if (!rules.goal.isMet(rules.story, step.state)
                && !seen.insert(cone.keyOf(step.state).bytes).second)
                continue;
            trails.push_back({from, step.commands()});
            const Visit visit = visitor.visit(state, step);
            if (visit == Visit::Follow) {
                open.emplace_back(trails.size() - 1, std::move(step.state));
            } else if (visit == Visit::Stop) {
                std::vector<Command> way;
                for (std::size_t at = trails.size() - 1; at != 0; at = trails[at].parent)
                    std::ranges::reverse_copy(trails[at].commands, std::back_inserter(way));
                std::ranges::reverse(way);
                return withoutIdleWalks(rules, start, std::move(way));
            }
        }
    }
    return std::nullopt;
}

} // namespace latchkey::proving

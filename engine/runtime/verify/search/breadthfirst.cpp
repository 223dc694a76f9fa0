#include "verify/search/breadthfirst.h"

#include "verify/space/footprint.h"
#include "verify/space/idlewalks.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace latchkey::proving {

std::optional<std::vector<Path>> breadthFirstSteps(const ConeOfInfluence &cone, Meter &meter,
                                                   const State &start, std::size_t mostStates,
                                                   const Visitor &visitor)
{
    struct Link
    {
        std::size_t parent = 0;
        Path plays;
    };
    const Rules &rules = cone.rules();
    std::vector<Link> links(1);
    std::deque<std::pair<std::size_t, State>> open{{0, start}};
    std::unordered_set<std::string> seen{keyOf(cone, start).bytes};
    const std::size_t bytesPerState = sizeof(State) + bytesOf(start) + bytesPerEntry;
    // A draw can have thousands of outcomes, which take time though they lead to no new state.
    constexpr std::size_t outcomesPerState = 10;
    std::size_t outcomes = 0;
    for (; !open.empty() && std::max(seen.size(), outcomes / outcomesPerState) < mostStates;
         open.pop_front()) {
        if (meter.hasRunOut() || !meter.allows(seen.size() * bytesPerState))
            break;
        const auto &[from, state] = open.front();
        for (Transition &step : successors(cone, state)) {
            outcomes += step.play.draws.empty() ? 0 : 1;
            if (!step.isFair || (visitor.allows && !visitor.allows(state, step)))
                continue;
            if (!rules.goal.isMet(rules.story, step.state)
                && !seen.insert(keyOf(cone, step.state).bytes).second)
                continue;
            links.push_back({from, step.path()});
            const Visit visit = visitor.visit(state, step);
            if (visit == Visit::Follow) {
                open.emplace_back(links.size() - 1, std::move(step.state));
            } else if (visit == Visit::Stop) {
                std::vector<Path> way;
                for (std::size_t at = links.size() - 1; at != 0; at = links[at].parent)
                    way.push_back(std::move(links[at].plays));
                std::ranges::reverse(way);
                return way;
            }
        }
    }
    return std::nullopt;
}

std::optional<Path> breadthFirst(const ConeOfInfluence &cone, Meter &meter, const State &start,
                                 std::size_t mostStates, const Visitor &visitor)
{
    const auto steps = breadthFirstSteps(cone, meter, start, mostStates, visitor);
    if (!steps)
        return std::nullopt;
    Path path;
    for (const Path &step : *steps)
        path.insert(path.end(), step.begin(), step.end());
    return withoutIdleWalks(cone.rules(), start, std::move(path));
}

} // namespace latchkey::proving

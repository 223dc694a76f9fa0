#include "verify/goal.h"

#include "play/world.h"
#include "verify/graphs.h"

#include <algorithm>

namespace latchkey {

namespace {

std::vector<Goal> endingsByLastWords(const Story &story)
{
    std::vector<Goal> goals;
    std::unordered_multimap<std::string_view, std::size_t> byLiteral;
    for (const EndingId ending : story.endings.ids()) {
        const Text &words = story.endings[ending].lastWords;
        const auto [first, last] = byLiteral.equal_range(words.literal);
        auto same = std::find_if(first, last, [&](const auto &entry) {
            return story.endings[goals[entry.second].endings.front()].lastWords == words;
        });
        if (same == last) {
            same = byLiteral.emplace(words.literal, goals.size());
            goals.emplace_back();
        }
        goals[same->second].endings.push_back(ending);
    }
    return goals;
}

std::vector<Goal> locationsWithoutAWayOut(const Story &story)
{
    std::set<LocationId> leadOn{story.config.start};
    for (const Passage &passage : passages(story))
        leadOn.insert(passage.from);
    std::vector<Goal> goals;
    for (const LocationId location : story.locations.ids()) {
        if (!leadOn.contains(location))
            goals.push_back({Goal::Kind::Locations, {location}});
    }
    return goals;
}

} // namespace

bool Goal::isWonBy(EndingId ending) const
{
    return std::ranges::binary_search(endings, ending);
}

bool Goal::isLostBy(const Story &story, EndingId ending) const
{
    return !isWonBy(ending) && (kind == Kind::Ending || story.endings[ending].lost == true);
}

bool Goal::isLoss(const Story &story, const State &state) const
{
    return state.ending && isLostBy(story, state.ending);
}

bool Goal::isMet(const Story &story, const State &state) const
{
    if (state.ended
        && (state.ending ? isWonBy(state.ending)
                         : !endings.empty() && endings.size() == story.endings.size()))
        return true;
    if (kind == Kind::Ending || isLoss(story, state))
        return false;
    if (kind == Kind::Locations)
        return std::ranges::binary_search(locations, state.location);
    return World(story, state).evaluate(condition).isTrue();
}

std::vector<Goal> candidateGoals(const Story &story)
{
    const bool isMarked =
        std::ranges::any_of(story.endings, [](const Ending &it) { return it.lost.has_value(); });
    std::vector<EndingId> wins;
    std::ranges::copy_if(story.endings.ids(), std::back_inserter(wins),
                         [&](EndingId ending) { return isMarked && story.endings[ending].lost != true; });
    if (story.config.goalLocation)
        return {{.kind = Goal::Kind::Locations, .locations = {story.config.goalLocation}, .endings = wins}};
    if (story.config.goalCondition)
        return {{.kind = Goal::Kind::Condition, .condition = *story.config.goalCondition, .endings = wins}};
    if (!wins.empty())
        return {{.endings = wins}};
    if (!isMarked && !story.endings.empty())
        return endingsByLastWords(story);

    // Where every ending is a loss, the win may be a last location, or may not be written yet.
    std::vector<Goal> goals = locationsWithoutAWayOut(story);
    if (isMarked)
        goals.emplace_back();
    return goals;
}

Goal anyOf(std::span<const Goal> candidates)
{
    Goal any = candidates.front();
    for (const Goal &goal : candidates.subspan(1)) {
        any.locations.insert(any.locations.end(), goal.locations.begin(), goal.locations.end());
        any.endings.insert(any.endings.end(), goal.endings.begin(), goal.endings.end());
    }
    std::ranges::sort(any.endings);
    return any;
}

} // namespace latchkey

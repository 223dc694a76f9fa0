#include "verify/graphs.h"

#include "model/controlflow.h"

namespace latchkey {

namespace {

/// Absent if an expression names the destination. An offset past the first or last location leaves the player
/// \a here.
LocationId destinationOf(const Story &story, const action::GotoLater &go, LocationId here)
{
    if (go.name)
        return {};
    const std::int64_t position = std::int64_t{(go.location ? go.location : here).value} + go.offset;
    const bool exists = position >= 0 && position < std::ssize(story.locations);
    return exists ? LocationId::at(static_cast<std::size_t>(position)) : here;
}

/// For each destination, whether some way there has no condition.
std::map<LocationId, bool> waysOutOf(const Story &story, LocationId here)
{
    FlowWalk walk(story);
    walk.add(here);
    for (const ThingId character : story.characters)
        walk.add(story.things[character]);
    std::map<LocationId, bool> isFree;
    walk.run([&](const Action &action, bool isGuarded) {
        if (const auto *now = std::get_if<action::Goto>(&action.effect))
            isFree[now->location] |= !isGuarded;
        else if (const auto *later = std::get_if<action::GotoLater>(&action.effect))
            isFree[destinationOf(story, *later, here)] |= !isGuarded;
        else if (const auto *create = std::get_if<action::Create>(&action.effect))
            walk.add(story.prototypes[create->prototype].model);
        return true;
    });
    return isFree;
}

} // namespace

std::vector<Passage> passages(const Story &story)
{
    std::vector<Passage> found;
    for (const LocationId from : story.locations.ids()) {
        for (const auto &[to, isFree] : waysOutOf(story, from)) {
            if (to != from)
                found.push_back({from, to, !isFree});
        }
    }
    return found;
}

} // namespace latchkey

#include "verify/graphs.h"

#include "model/overloaded.h"

namespace latchkey {

namespace {

/// Follows all that can run in one location, up to each `goto` and `gotoLater`.
class WaysOut
{
public:
    WaysOut(const Story &story, LocationId id)
        : m_story(story)
        , m_here(id)
    {
        const Location &location = story.locations[id];
        follow(location.enterEvent, false);
        if (location.sheet)
            follow(story.sheets[location.sheet].body, false);
        for (const ThingId thing : location.things)
            followEventsOf(story.things[thing]);
        for (const ThingId character : story.characters)
            followEventsOf(story.things[character]);
        while (!m_open.empty()) {
            const auto [body, conditional] = m_open.back();
            m_open.pop_back();
            walk(story.bodies[body], conditional);
        }
    }

    std::map<LocationId, bool> isFree; ///< By destination.

private:
    void followEventsOf(const Thing &thing)
    {
        for (const VerbId verb : m_story.verbs.ids())
            follow(m_story.eventFor(thing, verb), !thing.flags.has(Flag::Visible));
    }

    void follow(BodyId body, bool conditional)
    {
        if (body && m_seen.emplace(body, conditional).second)
            m_open.emplace_back(body, conditional);
    }

    /// Absent if it is computed. Past either end of the story, the player stays.
    [[nodiscard]] LocationId destinationOf(const action::GotoLater &go) const
    {
        if (go.name)
            return {};
        const std::int64_t position = std::int64_t{(go.location ? go.location : m_here).value} + go.offset;
        const bool exists = position >= 0 && position < std::ssize(m_story.locations);
        return exists ? LocationId::at(static_cast<std::size_t>(position)) : m_here;
    }

    void walk(const Body &body, bool conditional)
    {
        using namespace action;
        for (const Action &action : body.actions) {
            std::visit(
                Overloaded{
                    [&](const Require &) { conditional = true; },
                    [&](const Goto &go) { isFree[go.location] |= !conditional; },
                    [&](const GotoLater &go) { isFree[destinationOf(go)] |= !conditional; },
                    [&](const RunBlock &run) { follow(m_story.blocks[run.block].body, true); },
                    [&](const Call &call) { follow(call.event, conditional); },
                    [&](const Cutscene &cutscene) { follow(cutscene.body, conditional); },
                    [&](const Include &include) { follow(m_story.sheets[include.sheet].body, conditional); },
                    [&](const Create &create) { followEventsOf(m_story.prototypes[create.prototype].model); },
                    [&](const OfferChoices &offer) {
                        for (const Choice &choice : m_story.menus[offer.menu].choices)
                            follow(choice.body, conditional || choice.condition);
                    },
                    [](const auto &) {},
                },
                action.effect);
        }
    }

    const Story &m_story;
    LocationId m_here;
    std::set<std::pair<BodyId, bool>> m_seen;
    std::vector<std::pair<BodyId, bool>> m_open;
};

} // namespace

std::vector<Passage> passages(const Story &story)
{
    std::vector<Passage> found;
    for (const LocationId from : story.locations.ids()) {
        const WaysOut ways(story, from);
        for (const auto &[to, isFree] : ways.isFree) {
            if (to != from)
                found.push_back({from, to, !isFree});
        }
    }
    return found;
}

} // namespace latchkey

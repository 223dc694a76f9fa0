#include "lint/flow.h"

#include <algorithm>

namespace latchkey::linting {

ThingRef givenBy(const Action &action)
{
    if (const auto *add = std::get_if<action::AddToInventory>(&action.effect))
        return add->item;
    const auto *replace = std::get_if<action::ReplaceInInventory>(&action.effect);
    return replace ? replace->newItem : ThingRef{};
}

ReachableParts::ReachableParts(const Story &story, const std::vector<LocationId> &starts)
    : m_walk(story)
    , m_locations(story.locations)
{
    const auto enter = [this](LocationId location) {
        if (m_locations.insert(location))
            m_walk.add(location);
    };
    std::ranges::for_each(starts, enter);
    for (const ThingId character : story.characters) {
        const Thing &written = story.things[character];
        m_walk.add(written);
        if (written.walker && written.walker->isHero)
            enter(written.walker->start);
    }
    for (const Prototype &prototype : story.prototypes)
        m_walk.add(prototype.model);
    m_walk.run([&](const Action &action, bool /*isGuarded*/) {
        enter(destinationOf(story, action));
        if (const ThingId item = givenBy(action).thing)
            m_walk.add(story.things[item]);
        return true;
    });
}

RowSet<Body> bodiesThatCanEnd(const Story &story)
{
    RowSet<Body> ending(story.bodies);
    std::vector<BodyId> unread;
    const auto add = [&](BodyId body) {
        if (ending.insert(body))
            unread.push_back(body);
    };
    for (const Menu &menu : story.menus) {
        for (const Choice &choice : menu.choices)
            add(choice.then == Choice::Then::End ? choice.body : BodyId{});
    }

    std::unordered_multimap<BodyId, BodyId> callers;
    for (const BodyId body : story.bodies.ids()) {
        for (const Action &action : story.bodies[body].actions) {
            forEachBodyOf(story, action,
                          [&](BodyId called, bool /*isGuarded*/) { callers.emplace(called, body); });
            if (const LocationId destination = destinationOf(story, action))
                callers.emplace(story.locations[destination].enterEvent, body);
            else if (std::holds_alternative<action::EndGame>(action.effect))
                add(body);
        }
    }
    while (!unread.empty()) {
        const auto [first, last] = callers.equal_range(unread.back());
        unread.pop_back();
        for (const auto &[called, caller] : std::ranges::subrange(first, last))
            add(caller);
    }
    return ending;
}

} // namespace latchkey::linting

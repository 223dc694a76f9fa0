#include "lint/flow.h"

#include "model/overloaded.h"

namespace latchkey::linting {

void forEachBodyOf(const Story &story, const Action &action, const std::function<void(BodyId)> &visit)
{
    std::visit(Overloaded{
                   [&](const action::RunBlock &run) { visit(story.blocks[run.block].body); },
                   [&](const action::Cutscene &cutscene) { visit(cutscene.body); },
                   [&](const action::Call &call) { visit(call.event); },
                   [&](const action::Include &include) { visit(story.sheets[include.sheet].body); },
                   [&](const action::OfferChoices &offer) {
                       for (const Choice &choice : story.menus[offer.menu].choices)
                           visit(choice.body);
                   },
                   [](const auto &) {},
               },
               action.effect);
}

LocationId destinationOf(const Action &action)
{
    if (const auto *now = std::get_if<action::Goto>(&action.effect))
        return now->location;
    const auto *later = std::get_if<action::GotoLater>(&action.effect);
    return later ? later->location : LocationId{};
}

ThingRef givenBy(const Action &action)
{
    if (const auto *add = std::get_if<action::AddToInventory>(&action.effect))
        return add->item;
    const auto *replace = std::get_if<action::ReplaceInInventory>(&action.effect);
    return replace ? replace->newItem : ThingRef{};
}

Reach::Reach(const Story &story, const std::vector<LocationId> &starts)
    : m_story(story)
    , m_locations(story.locations)
    , m_bodies(story.bodies)
{
    for (const LocationId start : starts)
        add(start);
    for (const ThingId character : story.characters)
        add(story.things[character]);
    for (const Prototype &prototype : story.prototypes)
        add(prototype.model);

    while (!m_unread.empty()) {
        const Body &body = story.bodies[m_unread.back()];
        m_unread.pop_back();
        for (const Action &action : body.actions) {
            forEachBodyOf(story, action, [this](BodyId next) { add(next); });
            if (const LocationId destination = destinationOf(action))
                add(destination);
            else if (const ThingId item = givenBy(action).thing)
                add(story.things[item]);
        }
    }
}

void Reach::add(LocationId location)
{
    if (!m_locations.insert(location))
        return;
    const Location &entered = m_story.locations[location];
    add(entered.enterEvent);
    if (entered.sheet)
        add(m_story.sheets[entered.sheet].body);
    for (const ThingId thing : entered.things)
        add(m_story.things[thing]);
}

void Reach::add(const Thing &thing)
{
    for (const auto &[verb, event] : thing.events)
        add(event);
}

void Reach::add(BodyId body)
{
    if (m_bodies.insert(body))
        m_unread.push_back(body);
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
            forEachBodyOf(story, action, [&](BodyId called) { callers.emplace(called, body); });
            if (const LocationId destination = destinationOf(action))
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

#include "model/controlflow.h"

#include "model/overloaded.h"

namespace latchkey {

void forEachBodyOf(const Story &story, const Action &action,
                   const std::function<void(BodyId, bool isGuarded)> &visit)
{
    std::visit(Overloaded{
                   [&](const action::RunBlock &run) { visit(story.blocks[run.block].body, true); },
                   [&](const action::Cutscene &cutscene) { visit(cutscene.body, false); },
                   [&](const action::Call &call) { visit(call.event, false); },
                   [&](const action::Include &include) { visit(story.sheets[include.sheet].body, false); },
                   [&](const action::OfferChoices &offer) {
                       for (const Choice &choice : story.menus[offer.menu].choices)
                           visit(choice.body, choice.condition || !choice.answers.empty());
                   },
                   [](const auto &) {},
               },
               action.effect);
}

LocationId destinationOf(const Story &story, const Action &action)
{
    if (const auto *now = std::get_if<action::Goto>(&action.effect))
        return now->location;
    if (const auto *put = std::get_if<action::Put>(&action.effect)) {
        const std::optional<Walker> walker =
            put->walker.thing ? story.things[put->walker.thing].walker : std::nullopt;
        return !walker || walker->isHero ? put->location : LocationId{};
    }
    const auto *later = std::get_if<action::GotoLater>(&action.effect);
    return later ? later->location : LocationId{};
}

void FlowWalk::add(BodyId body, bool isGuarded)
{
    if (body && m_seen[isGuarded ? 1 : 0].insert(body).second)
        m_open.emplace_back(body, isGuarded);
}

void FlowWalk::add(const Thing &thing)
{
    const bool isHidden = !thing.flags.has(Flag::Visible);
    for (const auto &[verb, event] : thing.events)
        add(event, isHidden);
    if (!thing.prototype)
        return;
    for (const auto &[verb, method] : m_story.prototypes[thing.prototype].model.events)
        add(m_story.eventFor(thing, verb), isHidden);
}

void FlowWalk::add(LocationId location)
{
    const Location &entered = m_story.locations[location];
    add(entered.enterEvent);
    if (entered.sheet)
        add(m_story.sheets[entered.sheet].body);
    for (const ThingId thing : entered.things)
        add(m_story.things[thing]);
    for (const ThingId shape : entered.shapes)
        add(m_story.things[shape].event(Verb::enter), true);
}

void FlowWalk::run(const Visit &visit)
{
    while (!m_open.empty()) {
        const BodyId body = m_open.back().first;
        bool isGuarded = m_open.back().second;
        m_open.pop_back();
        for (const Action &action : m_story.bodies[body].actions) {
            isGuarded |= std::holds_alternative<action::Require>(action.effect);
            if (visit(action, isGuarded))
                forEachBodyOf(m_story, action,
                              [&](BodyId next, bool guards) { add(next, isGuarded || guards); });
        }
    }
}

} // namespace latchkey

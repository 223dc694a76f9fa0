#include "verify/rules/deriver.h"

#include "model/overloaded.h"

#include <algorithm>

namespace latchkey::proving {

namespace {

constexpr auto animatedProperties = {Property::pose,   Property::frame,   Property::width,
                                     Property::height, Property::playing, Property::fps};

} // namespace

void Deriver::survey()
{
    using namespace action;
    const auto change = [this](std::initializer_list<PropertyId> ids) { m_changingProperties.insert(ids); };
    const auto changeHeldBy = [&](const Expression &target) {
        if (target.property)
            change({target.property});
    };
    const Overloaded note{[&](const Create &create) { m_creatable.insert(create.prototype); },
                          [&](const SetProperty &set) { change({set.property}); },
                          [&](const SetText &) { change({Property::text}); },
                          [&](const action::Move &) { change({Property::x, Property::y}); },
                          [&](const Attach &) { change({Property::x, Property::y, Property::angle}); },
                          [&](const Snap &) { change({Property::x, Property::y}); },
                          [&](const EditCells &edit) { changeHeldBy(edit.target); },
                          [&](const OfferChoices &offer) {
                              if (const auto &question = m_story.menus[offer.menu].question;
                                  question && question->store)
                                  changeHeldBy(*question->store);
                          },
                          [&](const Restack &) { m_restacks = true; },
                          [&](const SetLayer &set) { m_hidesLayers |= set.visible.has_value(); },
                          [&](const Wait &wait) { m_waits.push_back(wait.mark); },
                          [&](const Animate &) { change(animatedProperties); },
                          [](const auto &) {}};
    for (const Body &body : m_story.bodies) {
        for (const Action &action : body.actions)
            std::visit(note, action.effect);
    }
    for (const ThingId rider : m_story.riders) {
        const Attachment &attachment = m_story.things[rider].attachment;
        m_riders[attachment.carrier].insert(rider);
        m_ridersTurn |= attachment.turns;
        change({Property::x, Property::y, Property::angle});
    }
    m_restacks |= m_story.config.realTime && !m_creatable.empty();
    if (m_story.config.realTime)
        change(animatedProperties);
    if (m_restacks)
        change({Property::z});

    for (const ThingId thing : m_story.things.ids())
        m_subjects.push_back({.thing = thing});
    for (const PrototypeId prototype : m_creatable)
        m_subjects.push_back({.made = prototype});
    m_named.resize(m_story.symbols.size());
    for (const Subject subject : m_subjects) {
        if (definition(subject).kind == ThingKind::Item)
            m_items.push_back(subject);
        if (const SymbolId symbol = definition(subject).symbol)
            m_named[symbol].push_back(subject);
    }
}

void Deriver::surveyTriggers()
{
    m_triggersAt.resize(m_story.sheets.size());
    for (const LocationId location : m_story.locations.ids()) {
        for (std::vector<SheetId> open{m_story.locations[location].sheet}; !open.empty();) {
            const SheetId sheet = open.back();
            open.pop_back();
            if (!sheet || (!m_triggersAt[sheet].empty() && m_triggersAt[sheet].back() == location))
                continue;
            m_triggersAt[sheet].push_back(location);
            for (const Sheet::Inclusion &include : m_story.sheets[sheet].includes)
                open.push_back(include.sheet);
        }
    }
    for (const SheetId sheet : m_story.sheets.ids()) {
        for (const BlockId block : m_story.sheets[sheet].triggers) {
            std::set<VerbId> verbs;
            for (const Condition &condition : m_story.blocks[block].conditions) {
                const auto *on = std::get_if<condition::On>(&condition.test);
                if (on && !m_triggersAt[sheet].empty() && verbs.insert(on->verb).second)
                    m_triggers[on->verb].emplace_back(sheet, block);
            }
        }
        for (const Sheet::Inclusion &include : m_story.sheets[sheet].includes) {
            for (BlockId block = include.parent; block; block = m_story.blocks[block].parent) {
                for (const Condition &condition : m_story.blocks[block].conditions) {
                    if (const auto *gate = std::get_if<condition::GroupIsActive>(&condition.test))
                        m_includeGates.facts.push_back(fact(Fact::Kind::Group, gate->group.value));
                }
            }
        }
    }
}

void Deriver::surveyWalkers()
{
    for (const ThingId walker : m_story.walkers) {
        const Walker &traits = World(m_story, m_probe).walker(walker);
        m_travels[walker].homes = {traits.start};
        if (traits.isHero && m_story.config.hero)
            m_heroes.push_back(walker);
    }
    const auto meant = [this](const ThingRef &walker) {
        return walker.thing ? std::vector{walker.thing} : (walker ? m_story.walkers : m_heroes);
    };
    const Overloaded note{
        [&](const action::Walk &walk) {
            for (const ThingId walker : meant(walk.walker))
                m_travels[walker].isMoved = true;
        },
        [&](const action::Put &put) {
            for (const ThingId walker : meant(put.walker)) {
                m_travels[walker].isMoved = true;
                m_travels[walker].homes.insert(put.location);
            }
        },
        [&](const action::Follow &follow) {
            for (const ThingId walker : follow.leader ? meant(follow.walker) : std::vector<ThingId>()) {
                if (const std::vector<ThingId> leaders = meant(follow.leader); isAdrift({walker}))
                    m_travels[walker].leaders.insert(leaders.begin(), leaders.end());
            }
        },
        [](const auto &) {}};
    for (const Body &body : m_story.bodies) {
        for (const Action &action : body.actions)
            std::visit(note, action.effect);
    }
}

void Deriver::surveyStage()
{
    for (const LocationId id : m_story.locations.ids()) {
        const Location &location = m_story.locations[id];
        m_hidesLayers |=
            std::ranges::any_of(location.layers, [](const Layer &it) { return !it.look.visible; });
        if (const FloorPlan *plan = m_patches.planOf(id); plan && plan->isTooIntricate())
            noteBeyondProof(location.place, location.id, Doubt::Cause::Floors);
    }
}

} // namespace latchkey::proving

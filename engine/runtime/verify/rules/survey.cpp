#include "verify/rules/deriver.h"

#include "model/overloaded.h"

namespace latchkey::proving {

void Deriver::survey()
{
    for (const Body &body : m_story.bodies) {
        for (const Action &action : body.actions) {
            if (const auto *create = std::get_if<action::Create>(&action.effect))
                m_creatable.insert(create->prototype);
            const auto *set = std::get_if<action::SetProperty>(&action.effect);
            m_takeChanges |= set && set->property == Property::take;
            m_waits |= std::holds_alternative<action::Wait>(action.effect);
        }
    }
    for (const ThingId thing : m_story.things.ids())
        m_subjects.push_back({.thing = thing});
    for (const PrototypeId prototype : m_creatable)
        m_subjects.push_back({.made = prototype});
    std::erase_if(m_subjects, [this](Subject subject) { return !isTangible(definition(subject).kind); });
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
                if (on && on->verb > Verb::destroy && on->verb < Verb::firstCustom)
                    noteBeyondProof(condition.place, m_story.verbs[on->verb].id);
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

// The rules cannot model these features, because they change what is in reach, or what a name means, without
// any action.
void Deriver::surveyStage()
{
    if (m_story.config.realTime)
        noteBeyondProof(m_story.config.realTimePlace, "realTime");
    const bool layersChange = hasChangingLayers(m_story);
    for (const LocationId id : m_story.locations.ids()) {
        const Location &location = m_story.locations[id];
        if (location.fresh || (layersChange && !location.layers.empty()))
            noteBeyondProof(location.place, location.fresh ? "fresh" : "layers");
        if (const FloorPlan *plan = m_patches.planOf(id); plan && plan->isTooIntricate())
            noteBeyondProof(location.place, location.id, Doubt::Cause::Floors);
    }
    for (const Subject subject : m_subjects) {
        if (definition(subject).follows)
            noteBeyondProof(definition(subject).place, "follows");
    }
    for (const Prototype &prototype : m_story.prototypes) {
        if (prototype.model.follows || !prototype.members.empty())
            noteBeyondProof(prototype.model.place, prototype.model.follows ? "follows" : "members");
    }
}

} // namespace latchkey::proving

#include "verify/rules/deriver.h"

#include "model/keynames.h"
#include "model/storytriggers.h"
#include "play/rebind.h"

#include <algorithm>

// The moves that type a text, press a key or drag a thing.

namespace latchkey::proving {

// Each answer is a move, and stands for all the texts that lead to it.
void Deriver::addAnswers(MenuId menu, Subject self)
{
    const Menu &definition = m_story.menus[menu];
    const std::optional<Expression> store = definition.question ? definition.question->store : std::nullopt;
    Reads wordings;
    for (const Rebind peeking(m_isPeeking, true); const Choice &answer : definition.choices)
        wordings.add(readsOf(answer.answers, {.self = self}));

    for (const Choice &answer : definition.choices) {
        addMove({.target = self, .menu = menu, .choice = &answer}, [&] {
            m_place = m_story.bodies[answer.body].place;
            const Flow flow{wordings.facts.empty() ? underMenu(menu) : underOpaque(underMenu(menu), wordings),
                            {.self = self}};
            write(flow.guard, Fact::menus);
            const Rebind assigned(m_assigned, m_assigned);
            if (store) {
                const std::size_t first = m_rules.rules.size();
                overwrite(*store, {}, flow);
                const FactId otherTexts =
                    untracked(Doubt::Cause::Typing, store->variable ? m_story.variables[store->variable].id
                                                                    : m_story.properties[store->property].id);
                for (std::size_t rule = first; rule < m_rules.rules.size(); ++rule)
                    m_rules.rules[RuleId::at(rule)].otherTexts = otherTexts;
                m_assigned.push_back(store->variable);
                // These change the game in ways of their own.
                if (store->property && store->property < Property::firstCustom
                    && store->property != Property::name && store->property != Property::text)
                    noteBeyondProof(m_place, "ask");
            }
            runAs(answer.body, flow.guard, flow.context);
        });
    }
}

void Deriver::addKeys()
{
    std::set<std::string> keys;
    bool hearsAnyKey = false;
    for (const auto &[on, body] : triggersOf(m_story)) {
        if (Verb::isOfKey(on->verb)) {
            keys.insert(on->name.empty() ? std::string(anyKey) : on->name);
            hearsAnyKey |= on->name.empty();
        }
    }
    // A key is offered while one of its own triggers is active, and then fires those for any key too.
    Reads offer{{Fact::location}};
    for (const GroupId group : m_story.groups.ids())
        offer.facts.push_back(fact(Fact::Kind::Group, group.value));
    for (const std::string &key : keys) {
        addMove({.verb = Verb::keyPress, .key = key}, [&] {
            fire({.verb = Verb::keyPress, .name = key},
                 hearsAnyKey ? underOpaque(Guard::root, offer, true) : Guard::root, {});
        });
    }
}

void Deriver::addDrags()
{
    const bool anyMayBe = m_changingProperties.contains(Property::draggable);
    const bool hasTriggers = m_triggers.contains(Verb::dragTo);
    for (const Subject piece : m_subjects) {
        const Thing &lifted = definition(piece);
        if (!anyMayBe && !m_story.initialValue(lifted, Property::draggable).isTrue())
            continue;
        // While it can be dragged, a label is in reach and covers things, which no rule tells.
        if (m_story.config.realTime && lifted.kind == ThingKind::Label)
            noteBeyondProof(lifted.place, lifted.id, Doubt::Cause::Pointer);
        if (lifted.kind != ThingKind::Item)
            continue;
        // In real time it can be dropped at any point.
        if (m_story.config.realTime && hasTriggers)
            noteBeyondProof(lifted.place, lifted.id, Doubt::Cause::Pointer);
        for (const Subject target : m_subjects) {
            const Thing &thing = definition(target);
            const bool mayMeet = !lifted.location || !thing.location || lifted.location == thing.location
                                 || lifted.follows || thing.follows;
            if (mayMeet && isTangible(thing.kind) && (target != piece || piece.made)
                && (hasTriggers || m_story.eventFor(thing, Verb::dragTo)))
                addCommand({Verb::dragTo, target, piece});
        }
    }
}

/// Tests that the item of \a move can be taken up with the pointer.
GuardId Deriver::underLifted(GuardId parent, const Move &move)
{
    const Subject piece = move.item;
    const Thing &thing = definition(piece);
    GuardId guard = parent;
    if (piece.made)
        guard = underOpaque(guard, {{Fact::location, flagFact(piece, Flag::Visible)}}, true);
    else if (thing.follows)
        guard = underFact(guard, fact(Fact::Kind::Follows, piece.thing.value), true);
    else if (move.location != thing.location)
        guard = underLocations(guard, {thing.location});
    guard = underInScene(guard, piece, piece.made ? LocationId{} : move.location);
    const FactId draggable = propertyFact(piece, Property::draggable);
    return underHit(piece.made ? underOpaque(guard, {{draggable}}) : underFact(guard, draggable, true),
                    piece);
}

} // namespace latchkey::proving

#include "verify/rules/deriver.h"

#include <algorithm>

// A rider is a thing that is attached to another, its carrier.

namespace latchkey::proving {

void Deriver::attach(const action::Attach &action, const Flow &flow)
{
    forEach(action.thing, flow, [&](Subject rider, GuardId picked) {
        if (!action.carrier)
            attach(rider, {}, false, picked);
        forEach(action.carrier, {picked, flow.context},
                [&](Subject carrier, GuardId guard) { attach(rider, carrier, action.turns, guard); });
    });
}

void Deriver::attach(Subject rider, Subject carrier, bool turns, GuardId guard)
{
    if (!guard || definition(rider).walker || (rider == carrier && rider.thing))
        return;
    if (rider.made || carrier.made) {
        noteBeyondProof(m_place, "attach");
        return;
    }
    singleOut(rider);
    singleOut(carrier);
    write(guard, fact(Fact::Kind::Carrier, rider.thing.value), factValueOf({carrier.thing, turns}));
    if (carrier)
        m_riders[carrier.thing].insert(rider.thing);
    m_ridersTurn |= turns;
}

void Deriver::snap(const Flow &flow)
{
    const Subject piece = flow.context.used;
    const Subject target = flow.context.self;
    m_usedWasRead = true;
    if (!piece || !target)
        return;
    for (const PropertyId axis : {Property::x, Property::y}) {
        const FactId source =
            isAdrift(target) ? untracked(Doubt::Cause::Pixel, {}) : propertyFact(target, axis);
        write(flow.guard, propertyFact(piece, axis), {}, {{source}});
    }
    attach(piece, target, false, flow.guard);
}

/// All that may ever move with \a carrier, also by way of other things.
std::set<ThingId> Deriver::ridersOf(ThingId carrier) const
{
    std::set<ThingId> riders;
    for (std::vector<ThingId> open{carrier}; !open.empty();) {
        const auto direct = m_riders.find(open.back());
        open.pop_back();
        if (direct == m_riders.end())
            continue;
        for (const ThingId rider : direct->second) {
            if (rider != carrier && riders.insert(rider).second)
                open.push_back(rider);
        }
    }
    return riders;
}

// Each rule from \a firstRule on that moves a carrier gets twins that move its riders.
void Deriver::addRiders(std::size_t firstRule)
{
    if (m_riders.empty())
        return;
    const std::size_t end = m_rules.rules.size();
    for (std::size_t at = firstRule; at < end && !m_isTooLarge; ++at) {
        const Rule moving = m_rules.rules[RuleId::at(at)];
        const Fact moved = m_rules.facts[moving.fact];
        const PropertyId property{moved.detail};
        const bool turns = property == Property::angle && m_ridersTurn;
        if (moved.kind != Fact::Kind::Property || (property > Property::y && !turns))
            continue;
        const std::vector<PropertyId> changes =
            turns ? std::vector{Property::x, Property::y, Property::angle} : std::vector{property};
        const std::set<ThingId> riders = ridersOf({moved.subject});
        Rule twin{.guard = moving.guard,
                  .reads = moving.reads,
                  .move = moving.move,
                  .place = moving.place,
                  .self = moving.self,
                  .resumed = moving.resumed,
                  .nextGuard = moving.nextGuard};
        for (const PropertyId each : changes)
            twin.reads.facts.push_back(propertyFact({ThingId{moved.subject}}, each));
        for (const ThingId rider : riders)
            twin.reads.facts.push_back(fact(Fact::Kind::Carrier, rider.value));
        for (const ThingId rider : riders) {
            for (const PropertyId written : changes) {
                Rule rule = twin;
                rule.fact = propertyFact({rider}, written);
                for (const PropertyId each : changes)
                    rule.reads.facts.push_back(propertyFact({rider}, each));
                spend(1 + rule.reads.facts.size() / 16);
                m_rules.rules.add(std::move(rule));
            }
        }
    }
    if (firstRule > 0)
        return;
    // What a walker carries goes to every pixel with it, and leaves the stage with it.
    for (const ThingId walker : m_story.walkers) {
        for (const ThingId rider : ridersOf(walker)) {
            m_place = m_story.things[rider].place;
            const GuardId guard = underOpaque(Guard::root, {{untracked(Doubt::Cause::Pixel, {})}}, true);
            for (const FactId written :
                 {propertyFact({rider}, Property::x), propertyFact({rider}, Property::y),
                  flagFact({rider}, Flag::Visible)})
                write(guard, written);
        }
    }
}

} // namespace latchkey::proving

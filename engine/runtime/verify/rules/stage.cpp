#include "verify/rules/deriver.h"

#include <algorithm>

namespace latchkey::proving {

void Deriver::animate(const action::Animate &action, const Flow &flow)
{
    forEach(action.thing, flow, [&](Subject subject, GuardId guard) {
        Reads reads = readsOf(action.pose, flow.context);
        reads.add({{propertyFact(subject, Property::pose), propertyFact(subject, Property::playing)}});
        guard = underOpaque(guard, std::move(reads), true);
        for (const PropertyId property : {Property::playing, Property::fps})
            write(guard, propertyFact(subject, property));
        showFrame(subject, guard);
    });
}

/// The tests down to \a guard must read all that decides the new pose and frame, other than the old ones.
void Deriver::showFrame(Subject subject, GuardId guard)
{
    const Reads shown{{propertyFact(subject, Property::pose), propertyFact(subject, Property::frame)}};
    for (const FactId written : shown.facts)
        write(guard, written, {}, shown);
    if (hasFramesOfSeveralSizes(m_story, definition(subject))) {
        Reads size = shown;
        for (const PropertyId property : {Property::width, Property::height, Property::scale})
            size.facts.push_back(propertyFact(subject, property));
        for (const PropertyId property : {Property::width, Property::height})
            write(guard, propertyFact(subject, property), {}, size);
    }
    if (m_triggers.contains(Verb::frameChange))
        fire({Verb::frameChange, subject}, underOpaque(guard, shown), {});
}

void Deriver::restack(Subject subject, GuardId guard)
{
    const FactId stacking = fact(Fact::Kind::Stacking);
    write(guard, propertyFact(subject, Property::z));
    write(guard, stacking, {}, {{stacking}});
}

void Deriver::setLayer(const action::SetLayer &action, const Flow &flow)
{
    const PossiblePatches patches = playerAt(flow.guard);
    for (const LocationId location : m_story.locations.ids()) {
        const auto isThere = [&](PatchId patch) { return m_patches[patch].location == location; };
        if (m_story.locations[location].layers.empty()
            || (patches && std::ranges::none_of(*patches, isThere)))
            continue;
        const GuardId guard = underLocations(flow.guard, {location});
        for (const auto &[detail, given] : {std::pair{0U, &action.visible}, {1U, &action.opacity}}) {
            if (!*given)
                continue;
            const FactId layers = fact(Fact::Kind::Layers, location.value, detail);
            Reads reads = readsOf(action.layer, flow.context);
            reads.add(readsOf(*given, flow.context));
            reads.facts.push_back(layers);
            write(guard, layers, {}, std::move(reads));
        }
    }
}

/// The player enters a location that is `fresh`.
void Deriver::remake(LocationId location, GuardId guard)
{
    for (const PrototypeId prototype : m_creatable) {
        const FactId made = fact(Fact::Kind::Made, prototype.value);
        write(guard, made, {}, {{made}});
    }
    std::vector<std::pair<ThingId, GuardId>> remade;
    for (const ThingId id : m_story.locations[location].things) {
        const Thing &thing = m_story.things[id];
        GuardId left = underFlag(guard, {id}, Flag::Carried, false);
        if (!m_story.walkers.empty())
            left = underFact(left, fact(Fact::Kind::Holder, id.value), false);
        if (thing.follows)
            left = underFact(left, fact(Fact::Kind::Follows, id.value), false);
        singleOut({id});
        for (const Flag flag : {Flag::Visible, Flag::Active, Flag::Open, Flag::Taken, Flag::Removed})
            writeFlag(left, {id}, flag, thing.flags.has(flag));
        for (const PropertyId property : m_changingProperties)
            write(left, propertyFact({id}, property));
        write(left, fact(Fact::Kind::Carrier, id.value), factValueOf(thing.attachment));
        if (m_restacks)
            restack({id}, left);
        if (thing.prototype)
            remade.emplace_back(id, left);
    }
    for (const auto &[thing, left] : remade)
        announce(Verb::create, {thing}, left);
}

/// Tests that the layer of \a subject is visible. \a location is where the player is, if that is known.
GuardId Deriver::underShown(GuardId parent, Subject subject, LocationId location)
{
    if (!m_hidesLayers || (location && m_story.locations[location].layers.empty()))
        return parent;
    const FactId layer = propertyFact(subject, Property::layer);
    if (!location) {
        Reads reads = readsOfLayers(0);
        reads.facts.push_back(layer);
        return underOpaque(parent, std::move(reads));
    }
    return under(parent, "shown" + std::to_string(subject.thing.value) + '@' + std::to_string(location.value),
                 {.kind = Test::Kind::Shown,
                  .reads = {{layer, fact(Fact::Kind::Layers, location.value)}},
                  .self = subject.thing,
                  .patches = {m_patches.of(location).front()}});
}

/// The layers of the player's location, which is \a location if that is given. \a detail is as for
/// Fact::Kind::Layers.
Reads Deriver::readsOfLayers(std::uint32_t detail, LocationId location)
{
    Reads reads{{Fact::location}};
    for (const LocationId each : m_story.locations.ids()) {
        if ((!location || each == location) && !m_story.locations[each].layers.empty())
            reads.facts.push_back(fact(Fact::Kind::Layers, each.value, detail));
    }
    return reads;
}

Reads Deriver::readsOfOutline(Subject subject)
{
    if (isAdrift(subject))
        notePixel();
    Reads reads;
    for (PropertyId property{0}; property < Property::firstCustom; ++property.value) {
        if (shapesOutline(property))
            reads.facts.push_back(propertyFact(subject, property));
    }
    return reads;
}

/// What decides, beside the player's location, whether \a subject is among the present instances.
Reads Deriver::readsOfPresence(Subject subject)
{
    Reads reads = readsOfHome(subject.thing);
    for (const Flag flag : {Flag::Carried, Flag::Taken, Flag::Removed})
        reads.facts.push_back(flagFact(subject, flag));
    if (subject.thing && definition(subject).follows)
        reads.facts.push_back(fact(Fact::Kind::Follows, subject.thing.value));
    return reads;
}

} // namespace latchkey::proving

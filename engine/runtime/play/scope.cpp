#include "play/scope.h"

#include <algorithm>

namespace latchkey {

std::vector<ThingId> Scope::all(const ThingRef &ref) const
{
    if (ref.kind != ThingRef::Kind::Picked) {
        const ThingId thing = one(ref);
        return thing ? std::vector{thing} : std::vector<ThingId>{};
    }
    const auto picked = bindings.picks.find(ref.prototype);
    return picked != bindings.picks.end() ? picked->second : present(ref.prototype);
}

ThingId Scope::one(const ThingRef &ref) const
{
    const auto atPosition = [this](const std::vector<ThingId> &things) {
        return things.empty() ? ThingId{} : things[position % things.size()];
    };
    switch (ref.kind) {
    case ThingRef::Kind::Fixed:
        return ref.thing;
    case ThingRef::Kind::Self:
        return bindings.self;
    case ThingRef::Kind::Used:
        return bindings.used;
    case ThingRef::Kind::Picked:
        if (const auto picked = bindings.picks.find(ref.prototype); picked != bindings.picks.end())
            return atPosition(picked->second);
        return atPosition(present(ref.prototype));
    case ThingRef::Kind::Named:
    case ThingRef::Kind::None:
        break;
    }
    return {};
}

bool Scope::matches(const ThingRef &ref, ThingId thing) const
{
    if (!thing)
        return false;
    if (ref.kind == ThingRef::Kind::Named)
        return world.definition(thing).symbol == ref.symbol;
    if (ref.kind == ThingRef::Kind::Picked)
        return world.story().includes(ref.prototype, world.prototype(thing));
    return one(ref) == thing;
}

std::vector<ThingId> Scope::present(PrototypeId prototype) const
{
    std::vector<ThingId> things = world.presentInstances(prototype);
    for (const ThingId thing : deferred.leaving) {
        if (matches(ThingRef::picked(prototype), thing))
            things.insert(std::ranges::find_if(things, [thing](ThingId other) { return other > thing; }),
                          thing);
    }
    std::erase_if(things, [this](ThingId thing) { return deferred.arriving.contains(thing); });
    return things;
}

ThingId Scope::carried(const ThingRef &ref) const
{
    const std::vector<ThingId> &inventory = world.state().inventory;
    const auto found = std::ranges::find_if(inventory, [&](ThingId item) { return matches(ref, item); });
    return found == inventory.end() ? ThingId{} : *found;
}

void Scope::refuse(Refusal::Cause cause)
{
    // Too much work is the fault of the outermost loop, not of the action that happened to be last.
    const bool isWork = cause != Refusal::Cause::NestedTooDeeply && cause != Refusal::Cause::TooManyInstances;
    if (!overrun)
        overrun = Refusal{
            .cause = cause, .body = body, .place = isWork && !loops.empty() ? loops.front().place : place};
}

} // namespace latchkey

#include "verify/space/footprint.h"

namespace latchkey::proving {

std::size_t bytesOf(const State &state)
{
    const std::size_t entries =
        state.properties.size() + state.scenery.size() + state.inactiveGroups.size()
        + state.reachedLastTurn.size() + state.chosen.size() + state.timers.size() + state.pending.size()
        + state.realTime.playback.size() + state.followers.size() + state.realTime.contacts.size()
        + state.layers.size() + state.sounds.size() + state.walkers.size() + state.stowed.size();
    std::size_t bytes = state.flags.size() + state.inventory.size() * sizeof(ThingId)
                        + state.created.size() * sizeof(State::Created) + (entries + 2) * bytesPerEntry;
    for (const Value &value : state.variables)
        bytes += sizeof(Value) + value.textBytes()
                 + (value.collection()
                        ? value.collection()->cells().size() * sizeof(Value) + value.collection()->textBytes()
                        : 0);
    return bytes;
}

std::size_t bytesOf(const Rules &rules)
{
    return rules.rules.size() * (sizeof(Rule) + bytesPerEntry) + rules.guards.size() * sizeof(Guard)
           + rules.tests.size() * (sizeof(Test) + bytesPerEntry) + rules.moves.size() * sizeof(Move);
}

} // namespace latchkey::proving

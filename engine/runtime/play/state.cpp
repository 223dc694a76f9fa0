#include "play/state.h"

#include "model/story.h"

namespace latchkey {

State State::initial(const Story &story, std::uint64_t seed)
{
    State state{.location = story.config.start, .random = seed};
    for (const Thing &thing : story.things)
        state.flags.add(thing.flags);
    for (const Variable &variable : story.variables)
        state.variables.add(variable.initial);
    for (const GroupId group : story.groups.ids()) {
        if (!story.groups[group].active)
            state.inactiveGroups.insert(group);
    }
    return state;
}

} // namespace latchkey

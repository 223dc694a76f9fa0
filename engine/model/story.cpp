#include "model/story.h"

namespace latchkey {

Story::Story()
{
    for (const char *id :
         {"click", "look", "take", "use", "useWith", "open", "close", "talk", "enter", "create", "destroy"})
        verbs.add({id});
    for (const char *id : {"x", "y", "width", "height", "scale", "angle", "opacity", "frame", "take", "name",
                           "picture", "inventory", "pose", "text"})
        properties.add({id});
}

const Value &Story::initialValue(const Thing &thing, PropertyId property) const
{
    const Value *value = thing.property(property);
    if (!value && thing.prototype)
        value = prototypes[thing.prototype].model.property(property);
    return value ? *value : defaultValue(property);
}

BodyId Story::eventFor(const Thing &thing, VerbId verb) const
{
    const BodyId own = thing.event(verb);
    return own || !thing.prototype ? own : prototypes[thing.prototype].model.event(verb);
}

} // namespace latchkey

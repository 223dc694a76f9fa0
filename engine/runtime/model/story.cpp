#include "model/story.h"

#include <algorithm>

namespace latchkey {

Story::Story()
{
    for (const char *id :
         {"click",    "look",        "take",      "use",        "useWith",          "open",
          "close",    "talk",        "enter",     "create",     "destroy",          "leaveLocation",
          "function", "pointerDown", "pointerUp", "pointerTap", "pointerDoubleTap", "frameChange",
          "poseEnd",  "soundEnd",    "dragTo",    "keyPress",   "keyRelease"})
        verbs.add({id});
    for (const char *id : {"x",         "y",    "width",   "height",    "scale",   "angle", "opacity",
                           "frame",     "take", "layer",   "z",         "playing", "fps",   "textSize",
                           "draggable", "name", "picture", "inventory", "pose",    "text",  "textColour"})
        properties.add({id});
}

const Value &Story::initialValue(const Thing &thing, PropertyId property) const
{
    const Value *value = thing.property(property);
    if (!value && thing.prototype)
        value = prototypes[thing.prototype].model.property(property);
    return value ? *value : defaultValue(property);
}

bool Story::includes(PrototypeId kind, PrototypeId prototype) const
{
    return kind == prototype || std::ranges::count(prototypes[kind].members, prototype) > 0;
}

bool Story::allowsDragging(ThingKind kind) const
{
    return kind == ThingKind::Item || (kind == ThingKind::Label && config.realTime);
}

BodyId Story::eventFor(const Thing &thing, VerbId verb) const
{
    const BodyId own = thing.event(verb);
    return own || !thing.prototype ? own : prototypes[thing.prototype].model.event(verb);
}

} // namespace latchkey

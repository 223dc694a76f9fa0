#include "model/thing.h"

#include <algorithm>

namespace latchkey {

const Value *Thing::property(PropertyId wanted) const
{
    const auto found = std::ranges::find(properties, wanted, &std::pair<PropertyId, Value>::first);
    return found == properties.end() ? nullptr : &found->second;
}

void Thing::setProperty(PropertyId wanted, Value value)
{
    std::erase_if(properties, [wanted](const auto &entry) { return entry.first == wanted; });
    properties.emplace_back(wanted, std::move(value));
}

BodyId Thing::event(VerbId verb) const
{
    const auto found = std::ranges::find(events, verb, &std::pair<VerbId, BodyId>::first);
    return found == events.end() ? BodyId{} : found->second;
}

const Value &defaultValue(PropertyId property)
{
    static const Value zero = 0.0;
    static const Value one = 1.0;
    static const Value noText = std::string();
    static const Value ofThePose = -1.0;
    if (property == Property::fps)
        return ofThePose;
    if (property == Property::scale || property == Property::opacity || property == Property::playing)
        return one;
    return property >= Property::name && property < Property::firstCustom ? noText : zero;
}

} // namespace latchkey

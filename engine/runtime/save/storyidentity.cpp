#include "save/storyidentity.h"

#include "model/lettercase.h"
#include "save/thingkeys.h"

namespace latchkey {

namespace {

std::size_t sharedNames(const StoryIdentity &a, const StoryIdentity &b)
{
    return std::ranges::count_if(a.names, [&](const std::string &name) { return b.names.contains(name); });
}

} // namespace

StoryIdentity StoryIdentity::of(const Story &story)
{
    StoryIdentity identity{.id = story.config.id, .title = story.writtenTitle, .texts = story.texts};
    for (const Location &location : story.locations)
        identity.addLocation(location.id);
    const save::ThingKeys keys(story);
    for (const ThingId thing : story.things.ids())
        identity.addThing(keys.of(thing));
    for (const Variable &variable : story.variables) {
        if (!variable.constant)
            identity.addVariable(variable.key);
    }
    return identity;
}

void StoryIdentity::addLocation(const std::string &key)
{
    names.insert("location " + key);
}

// A thing's name leaves out its location, which may be renamed.
void StoryIdentity::addThing(std::string_view key)
{
    names.emplace(save::lastParts(key, 2));
}

// Only a local variable's key has slashes.
void StoryIdentity::addVariable(std::string_view key)
{
    if (key.find('/') == std::string_view::npos)
        names.insert("variable " + foldedCase(key));
}

bool StoryIdentity::continuesAs(const StoryIdentity &later) const
{
    if (!id.empty() && !later.id.empty())
        return id == later.id;
    const std::size_t shared = sharedNames(*this, later);
    if (hasTitleOf(later))
        return 2 * shared > std::min(names.size(), later.names.size());
    const bool isRetitled = !title.empty() && !later.title.empty();
    return 2 * shared > names.size() && (!isRetitled || readsLike(later));
}

bool StoryIdentity::hasTitleOf(const StoryIdentity &other) const
{
    return !title.empty() && title == other.title;
}

bool StoryIdentity::readsLike(const StoryIdentity &other) const
{
    if (const auto overlap = texts && other.texts ? texts->overlap(*other.texts) : std::nullopt)
        return overlap->containment >= 0.5;
    return hasTitleOf(other) || 10 * sharedNames(*this, other) >= 9 * names.size();
}

} // namespace latchkey

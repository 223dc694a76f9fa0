#include "save/thingkeys.h"

#include <charconv>

namespace latchkey::save {

namespace {

std::string kindAndId(const Thing &thing)
{
    constexpr std::array prefixes{"hitbox/", "item/",  "character/", "label/",
                                  "item/",   "floor/", "obstacle/",  "zone/"};
    return prefixes[static_cast<std::size_t>(thing.kind)] + thing.id;
}

} // namespace

ThingKeys::ThingKeys(const Story &story)
    : m_story(story)
{
    for (const LocationId location : story.locations.ids()) {
        m_locations.emplace(story.locations[location].id, location);
        m_longestLocationId = std::max(m_longestLocationId, story.locations[location].id.size());
    }
}

std::string ThingKeys::of(ThingId thing) const
{
    const Thing &definition = m_story.things[thing];
    const std::string key =
        (definition.location ? m_story.locations[definition.location].id + '/' : "") + kindAndId(definition);
    const std::vector<ThingId> namesakes = spelledAs(key);
    const auto before = std::ranges::find(namesakes, thing) - namesakes.begin();
    return before > 0 && before < std::ssize(namesakes) ? key + ' ' + std::to_string(before + 1) : key;
}

ThingId ThingKeys::find(std::string_view key) const
{
    if (const std::vector<ThingId> things = spelledAs(key); !things.empty())
        return things.front();
    const std::size_t number = numberAfter(key, ' ');
    const std::vector<ThingId> namesakes = spelledAs(key.substr(0, key.rfind(' ')));
    return number > 1 && number <= namesakes.size() ? namesakes[number - 1] : ThingId{};
}

std::vector<ThingId> ThingKeys::spelledAs(std::string_view key) const
{
    std::vector<ThingId> things;
    const auto lookIn = [&](LocationId location, std::string_view rest) {
        const Members &members = membersOf(location);
        if (const auto member = members.find(std::string(rest)); member != members.end())
            things.push_back(member->second);
    };
    lookIn({}, key);
    for (std::size_t end = key.find('/'); end <= m_longestLocationId; end = key.find('/', end + 1)) {
        if (const auto location = m_locations.find(key.substr(0, end)); location != m_locations.end())
            lookIn(location->second, key.substr(end + 1));
    }
    std::ranges::sort(things);
    return things;
}

const ThingKeys::Members &ThingKeys::membersOf(LocationId location) const
{
    const auto [members, isNew] = m_members.try_emplace(location);
    if (isNew) {
        for (const ThingId thing : location ? m_story.locations[location].things : m_story.characters)
            members->second.emplace(kindAndId(m_story.things[thing]), thing);
        for (const ThingId shape :
             location ? std::span(m_story.locations[location].shapes) : std::span<const ThingId>())
            members->second.emplace(kindAndId(m_story.things[shape]), shape);
    }
    return members->second;
}

std::string_view lastParts(std::string_view key, int count)
{
    std::size_t start = key.size();
    while (start > 0 && (key[start - 1] != '/' || --count > 0))
        --start;
    return key.substr(start);
}

std::size_t numberAfter(std::string_view key, char separator)
{
    const std::string digits(key.substr(key.rfind(separator) + 1));
    const char *end = digits.data() + digits.size();
    std::size_t number = 0;
    return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
}

} // namespace latchkey::save

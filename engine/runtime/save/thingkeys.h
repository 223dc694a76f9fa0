#pragma once

#include "model/story.h"

#include <string_view>

namespace latchkey::save {

/// Turns a story's things into keys such as "hall/hitbox/door" or "character/ada", and back. It indexes a
/// location when that is first asked about, so that a reload pays only for what play has touched.
class ThingKeys
{
public:
    explicit ThingKeys(const Story &story);

    /// Where slashes in their ids spell two things alike, the second gets " 2", and so on.
    [[nodiscard]] std::string of(ThingId thing) const;
    /// None if the story has no such thing.
    [[nodiscard]] ThingId find(std::string_view key) const;

private:
    /// Things by their keys without the location. An id that is repeated, which is an error, means the first.
    using Members = std::unordered_map<std::string, ThingId>;

    /// In the story's order.
    [[nodiscard]] std::vector<ThingId> spelledAs(std::string_view key) const;
    /// Without a location, the characters.
    [[nodiscard]] const Members &membersOf(LocationId location) const;

    const Story &m_story;
    std::unordered_map<std::string_view, LocationId> m_locations;
    std::size_t m_longestLocationId = 0;
    mutable std::unordered_map<LocationId, Members> m_members;
};

/// The last \a count of the parts that slashes divide \a key into.
[[nodiscard]] std::string_view lastParts(std::string_view key, int count);

/// The number after the last \a separator of \a key, or 0.
[[nodiscard]] std::size_t numberAfter(std::string_view key, char separator);

} // namespace latchkey::save

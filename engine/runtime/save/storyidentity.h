#pragma once

#include "model/story.h"

#include <string_view>
#include <unordered_set>

namespace latchkey {

/// What tells one story from another, through the changes from version to version.
struct StoryIdentity
{
    std::string id;
    std::string title;
    std::unordered_set<std::string> names; ///< Of its locations, things and global variables.
    std::optional<Sketch> texts;           ///< Format 1 lacks this.

    [[nodiscard]] static StoryIdentity of(const Story &story);

    // These take the keys that a save has.
    void addLocation(const std::string &key);
    void addThing(std::string_view key);
    void addVariable(std::string_view key);

    /// Whether a game that was saved in this story may go on in \a later. docs/saves.md gives the rules.
    [[nodiscard]] bool continuesAs(const StoryIdentity &later) const;
    [[nodiscard]] bool hasTitleOf(const StoryIdentity &other) const;
    /// Whether more than some names agree: the texts or, where they are not known, nearly all names.
    [[nodiscard]] bool readsLike(const StoryIdentity &other) const;

    bool operator==(const StoryIdentity &) const = default;
};

} // namespace latchkey

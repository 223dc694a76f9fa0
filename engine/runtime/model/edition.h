#pragma once

#include "model/story.h"

namespace latchkey {

/// One version of a story, in one language, with its files. It is immutable, and so safe to share between
/// threads.
struct Edition
{
    Edition() = default;
    Edition(const Edition &) = delete;
    Edition &operator=(const Edition &) = delete;
    virtual ~Edition() = default;

    /// \a name if there is such a file. Otherwise the path of the only file that has this name in another
    /// folder, if there is one.
    [[nodiscard]] virtual std::optional<std::string> findFile(const std::string &name) const = 0;

    /// Whether both were read from the same text, perhaps in different languages. If so, a State of one holds
    /// for the other.
    [[nodiscard]] bool hasSourcesOf(const Edition &other) const
    {
        return story.sourceDigest == other.story.sourceDigest;
    }

    Story story;
};

using EditionPtr = std::shared_ptr<const Edition>;

} // namespace latchkey

#pragma once

#include "model/expression.h"

#include <map>

namespace latchkey {

struct Story;

/// The texts that have no speaker of their own, and that a story may give to its hero.
enum class LineKind : std::uint8_t { Description, Location, Reply, FalseMessage, Choice };

/// Who says what, and in which recording.
struct Voices
{
    // A role is the id of a speaker, or one of these.
    static constexpr std::string_view narrator{};
    static constexpr std::string_view anyone = "*"; ///< For a line whose speaker only play can tell.

    std::vector<LineKind> herosKinds;
    ThingId standIn; ///< If set, it speaks in the hero's place.
    /// Files, by role and words. The words are those that the player reads, or else those of withGaps().
    std::map<std::pair<std::string, std::string>, std::string> recordings;
    bool isDubbed = false; ///< The recordings are a translation's, and override the `voice` of a `say`.

    LATCHKEY_FIELDS(herosKinds, standIn, recordings, isDubbed)

    /// None if the narrator says it.
    [[nodiscard]] ThingId speakerOf(LineKind kind, ThingId hero) const;
};

/// \a text with a mark in place of each insertion.
[[nodiscard]] std::string withGaps(const Story &story, const Text &text);

/// The file in which \a role says \a text, which was filled in as \a words. Empty if there is none.
[[nodiscard]] std::string recordingOf(const Story &story, std::string_view role, const Text &text,
                                      const std::string &words);

} // namespace latchkey

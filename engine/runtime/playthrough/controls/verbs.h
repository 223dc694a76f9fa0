#pragma once

#include "playthrough/view.h"

namespace latchkey::playthrough {

/// A verb that every story has.
struct CommonVerb
{
    VerbEntry entry;
    Message sentence;
};

/// In the order in which they are offered.
[[nodiscard]] const std::vector<CommonVerb> &commonVerbs();

/// Those of them that a page of help lists for \a story.
[[nodiscard]] std::vector<VerbEntry> verbsToExplain(const Story &story);

/// Its label is "Look", or "Rub" for a story's own `rub`.
[[nodiscard]] VerbEntry entryOf(const World &world, VerbId verb);

/// None if \a key gives no verb.
[[nodiscard]] VerbId verbOfKey(char key);

/// What the story calls \a key, or else what is printed on it.
[[nodiscard]] Message labelOf(const StoryKey &key);

/// "Use Key with Door". What \a act still lacks is an ellipsis.
[[nodiscard]] Message sentenceOf(const World &world, const command::Act &act);

} // namespace latchkey::playthrough

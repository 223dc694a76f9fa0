#pragma once

#include "format/tree/vocabulary.h"
#include "model/story.h"

#include <QString>

#include <vector>

namespace latchkey {

/// What a verb says where it does not apply, unless the story's config has the element \a tag.
struct DefaultReply
{
    VerbId verb; ///< Absent for what any verb says if the hero cannot get to the thing.
    Tag tag;
    QString english;
    QString text;
};

/// In \a language, or in English if the program lacks that. They are part of the story's text, so the
/// program's current language has no say: a scenario gives the same result on every machine.
[[nodiscard]] std::vector<DefaultReply> defaultReplies(const QString &language);

} // namespace latchkey

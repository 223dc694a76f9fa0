#pragma once

#include "editor/project/project.h"

namespace latchkey::editor {

/// A place where a text or a name was found.
struct Hit
{
    enum class Kind : std::uint8_t {
        Prose, ///< The player reads it.
        Value,
        Fixed, ///< It cannot be replaced: an id is renamed instead.
    };

    Span span;
    QString excerpt;
    Kind kind = Kind::Fixed;
    bool namesChoice = false;
};

struct Query
{
    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
};

/// Looks through the story's values rather than its source, so that markup, escapes and line breaks hide
/// nothing. It stops after \a most hits.
[[nodiscard]] std::vector<Hit> findText(const Document &document, const Query &query, std::size_t most);

/// Where the element at \a address is named, its own id included.
[[nodiscard]] std::vector<Hit> findUses(const LoadedStory &story, const Address &address);

/// \a hits are of the project's story, which must be current. It is one undo step.
bool replaceHits(Project &project, const std::vector<Hit> &hits, const QString &text);

} // namespace latchkey::editor

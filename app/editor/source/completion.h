#pragma once

#include "editor/source/syntax.h"
#include "format/loadedstory.h"

namespace latchkey::editor {

struct Completion
{
    QString typed; ///< What a candidate replaces.
    QStringList candidates;
    QString before; ///< These two follow the candidate, with the cursor between them.
    QString after;
};

/// What may stand at the end of \a text, which is a file up to the cursor: from the vocabulary, and from the
/// ids of \a story. The candidates are not narrowed down by what is typed.
[[nodiscard]] Completion completionAfter(QStringView text, Syntax syntax, const LoadedStory &story);

} // namespace latchkey::editor

#pragma once

#include "format/storyfile.h"
#include "format/tree/diagnostic.h"
#include "format/tree/document.h"

namespace latchkey {

namespace limits {
/// A story's main file with its imports and prototypes.
constexpr qsizetype sourceBytes = qsizetype{64} << 20;
} // namespace limits

/// Reads a story's main file and its prototypes into \a document, whose sources \a diagnostics must be about.
/// Fails if one of them cannot be read, has broken syntax or passes a limit.
[[nodiscard]] bool readDocument(const StoryFile &file, Document &document, Diagnostics &diagnostics);

} // namespace latchkey

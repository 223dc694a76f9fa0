#pragma once

#include "format/loadedstory.h"

namespace latchkey {

/// Writes one file that holds the story's text, the files that it names, and the other pictures, sounds,
/// translations, scenarios and notes in its folder, since an SVG or a computed name may need them.
[[nodiscard]] Result<void> packStory(const LoadedStory &story, const QString &outPath);

} // namespace latchkey

#pragma once

#include "format/loadedstory.h"

namespace latchkey {

/// The paths of the story's text, the files that it names, and the other pictures, sounds, translations,
/// scenarios and notes in its folder, since an SVG or a computed name may need them.
[[nodiscard]] QStringList filesOf(const LoadedStory &story);

/// Writes one file that holds all of filesOf().
[[nodiscard]] Result<void> packStory(const LoadedStory &story, const QString &outPath);

} // namespace latchkey

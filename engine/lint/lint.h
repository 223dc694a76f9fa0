#pragma once

#include "format/loadedstory.h"

namespace latchkey {

/// All that is wrong with \a story, in the order of files and lines: its own diagnostics, then what is found
/// in its pictures, sounds and translations and in its sense. Any thread may call it, without a
/// QGuiApplication.
[[nodiscard]] std::vector<Diagnostic> lint(const LoadedStory &story);

} // namespace latchkey

#pragma once

#include "media/swf/movie.h"

namespace latchkey::media::swf {

/// What holds for a character through all of its frames.
struct Survey
{
    Extent extent;
    std::optional<int> lastChange = 0; ///< The age from which it stays the same, if any.
    int length = 1;                    ///< After this many frames, each timeline within it has played once.
    int depth = 0;                     ///< Of the sprites within it.
};

/// Throws Refusal for sprites that lie too deep or hold themselves.
[[nodiscard]] Survey surveyMovie(const Movie &movie);

/// Throws Refusal if \a depth is past the limit.
void checkSpriteDepth(int depth);

} // namespace latchkey::media::swf

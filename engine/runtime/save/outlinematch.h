#pragma once

#include "model/outline.h"

namespace latchkey::save {

/// For each landmark of \a before, the one that it has become in \a after. None where that is in doubt.
///
/// This is tree differencing from the top down. Among the children of two matched landmarks, those that agree
/// in an id, a head or a content are paired first, and then those that are clearly each other's most similar.
/// A landmark that has moved to another parent is found only by an exact and unique agreement.
[[nodiscard]] Table<Index<Landmark>, Landmark> matchOutlines(const Outline &before, const Outline &after);

} // namespace latchkey::save

#pragma once

#include "model/story.h"

namespace latchkey::save {

/// Repairs a wait from a format 1 save, which records only the wait's position in its sheet and the thing
/// \a self that it was begun for. Returns \a atPosition, unless that wait is now under a trigger for another
/// thing. In that case it returns the sheet's only wait whose trigger is for \a self, or none.
[[nodiscard]] MarkId correctedWait(const Story &story, MarkId atPosition, ThingId self);

} // namespace latchkey::save

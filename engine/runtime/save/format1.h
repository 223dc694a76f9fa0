#pragma once

#include "model/story.h"

namespace latchkey::save {

/// Format 1 knows a wait only by its position in its sheet, and by the thing that it was begun for. If the
/// wait at that position is now under a trigger for another thing, this gives the sheet's only wait whose
/// trigger is for \a self, or else none.
[[nodiscard]] MarkId correctedWait(const Story &story, MarkId atPosition, ThingId self);

} // namespace latchkey::save

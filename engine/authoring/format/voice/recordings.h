#pragma once

#include "format/loadedstory.h"

namespace latchkey {

/// Fills in the recordings of \a loaded, in its language. A translation that has no recording at all gets the
/// original's. A broken list gives none; surveyVoices() reports it.
void attachRecordings(LoadedStory &loaded);

} // namespace latchkey

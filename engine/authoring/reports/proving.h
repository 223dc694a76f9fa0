#pragma once

#include "format/loadedstory.h"
#include "verify/hits/hitmap.h"
#include "verify/proof.h"

namespace latchkey {

/// For \a story and its own pictures. It must outlive the map.
[[nodiscard]] HitMap hitMapOf(const LoadedStory &story);

/// Proves \a story with its own pictures.
[[nodiscard]] Proof prove(const LoadedStory &story, const ProofOptions &options = {});

} // namespace latchkey

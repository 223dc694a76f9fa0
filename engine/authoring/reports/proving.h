#pragma once

#include "format/loadedstory.h"
#include "verify/hits/hitmap.h"
#include "verify/proof.h"

namespace latchkey {

/// The hit map of \a story with its own pictures. The story must outlive it.
[[nodiscard]] HitMap hitMapOf(const LoadedStory &story);

/// Proves \a story with its own pictures.
[[nodiscard]] Proof prove(const LoadedStory &story, const ProofOptions &options = {});

} // namespace latchkey

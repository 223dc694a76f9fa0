#pragma once

#include "cli/invocation.h"
#include "verify/proof.h"

// What `verify` and `chart` share.

namespace latchkey::cli {

[[nodiscard]] QList<QCommandLineOption> proofOptions();

/// Proves \a story as proofOptions() ask, with progress on a terminal. Exits if one of them is wrong.
[[nodiscard]] Proof proveAsAsked(const Invocation &invocation, const LoadedStory &story, const HitMap &hits,
                                 bool listsEndings = false);

} // namespace latchkey::cli

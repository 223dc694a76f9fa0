#pragma once

#include "format/script/draft.h"

namespace latchkey::script {

/// Gives \a heir all of \a base that it does not say itself, except the id.
void inherit(Draft &heir, Draft base, Budget &budget);

/// Whether its id has a `*`, so that it stands for all inherited children that match.
[[nodiscard]] bool isPattern(const Draft &draft);

} // namespace latchkey::script

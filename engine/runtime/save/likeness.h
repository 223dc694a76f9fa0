#pragma once

#include "model/outline.h"

namespace latchkey::save {

/// Scores the similarity of two landmarks of one kind, from 0 to 4. Returns nothing unless \a after is
/// plausibly an edited version of \a before. It assumes that their parents match.
[[nodiscard]] std::optional<double> likeness(const Landmark &before, const Landmark &after);

} // namespace latchkey::save

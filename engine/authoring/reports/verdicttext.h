#pragma once

#include "verify/doubttext.h"
#include "verify/endings.h"
#include "verify/goal.h"
#include "verify/obstacle.h"

#include <QStringList>

// Sentences for an author, who knows things by their ids.

namespace latchkey {

/// \a afterCommand tells a dead end from a story that is lost at its start.
[[nodiscard]] QString explain(const Story &story, const Obstacle &obstacle, bool afterCommand);

/// What counts as winning, by the one goal or by any of several candidates.
[[nodiscard]] QString explain(const Story &story, std::span<const Goal> goals);
/// An ending's last words and line, what it counts as, and whether it can be reached.
[[nodiscard]] QString explain(const Story &story, EndingId ending, Reach reach);
/// Whether it is a loss; nothing in a story that marks no ending.
[[nodiscard]] std::optional<bool> isLoss(const Story &story, EndingId ending);

} // namespace latchkey

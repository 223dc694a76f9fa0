#pragma once

#include "model/message.h"
#include "verify/doubt.h"
#include "verify/goal.h"

#include <span>

namespace latchkey {

/// A sentence for the author, or for a player who has asked for a hint.
[[nodiscard]] Message explain(const Story &story, const Doubt &doubt);

/// Names an ending by an excerpt of its last words, and by its line.
[[nodiscard]] Message nameEnding(const Story &story, EndingId ending);

/// A name for each goal: that of its ending, or the id and the line of its location.
[[nodiscard]] std::vector<Message> nameCandidates(const Story &story, std::span<const Goal> goals);

} // namespace latchkey

#pragma once

#include "verify/rules/rules.h"

namespace latchkey::proving {

/// One text for each way in which the story can take what is typed, among those that lead to \a answer.
/// Its question must be open in \a state.
[[nodiscard]] std::vector<std::string> textsFor(const Rules &rules, const State &state, const Choice &answer);

} // namespace latchkey::proving

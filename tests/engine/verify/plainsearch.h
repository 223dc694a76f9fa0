#pragma once

#include "verify/goal.h"

namespace latchkey::test {

/// What trying every command in every state shows. It shares nothing with the verifier but step().
struct PlainVerdict
{
    std::optional<bool> winnable;
    std::optional<bool> deadEnd;
    std::size_t states = 0;
    bool isComplete = false;
};

[[nodiscard]] PlainVerdict plainSearch(const Story &story, const Goal &goal, const State &start,
                                       std::size_t mostStates);

} // namespace latchkey::test

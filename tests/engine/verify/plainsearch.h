#pragma once

#include "play/command.h"
#include "play/world.h"
#include "verify/goal.h"

namespace latchkey::test {

/// What trying every command with every luck in every state shows. It shares nothing with the verifier but
/// step() and the goal.
struct PlainVerdict
{
    std::optional<bool> winnable;
    std::optional<bool> deadEnd;
    std::optional<std::size_t> shortest; ///< The fewest commands of a win, among the states that it saw.
    std::size_t states = 0;
    bool isComplete = false;
    bool metLuck = false;  ///< Something was drawn.
    bool metAFoul = false; ///< Some command that is not fair changed the game.
};

/// Whether the pointer can hit a thing of the scene. Where there is none, it hits everything.
using HitTest = std::function<bool(const World &, ThingId)>;

[[nodiscard]] bool isFair(const World &before, const Command &command, const Outcome &outcome,
                          const HitTest &canHit);

/// Empty if there are too many.
[[nodiscard]] std::vector<State> everyOpening(const Story &story);

[[nodiscard]] PlainVerdict plainSearch(const Story &story, const Goal &goal, std::span<const State> starts,
                                       std::size_t mostStates, const HitTest &canHit = {});

} // namespace latchkey::test

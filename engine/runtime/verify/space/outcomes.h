#pragma once

#include "play/step.h"
#include "verify/rules/rules.h"
#include "verify/space/path.h"

// Chance as a choice that the world makes.

namespace latchkey::proving {

/// Calls \a run, which must play one step, once for each outcome of the draws that matter. If they are too
/// many, it stops early and sets Rules::tooManyOutcomes.
void forEachOutcome(const Rules &rules, const std::function<Outcome(StepOptions)> &run,
                    const std::function<void(Outcome &, std::vector<Draw>)> &visit);

/// Plays \a play with the luck that it had.
[[nodiscard]] Outcome replay(const Story &story, const State &state, const Play &play);

/// The ways in which a game can begin. That of the seed comes first. Losses are left out, unless all are.
struct Openings
{
    Openings(const Rules &rules, std::uint64_t seed);

    std::uint64_t seed;
    std::vector<State> states;
    std::vector<std::vector<Draw>> draws; ///< For each state.
};

/// Finds a seed, from that of \a openings on, with which the game has the luck of \a trail by itself and that
/// \a accepts. It finds none if that luck is rarer than about one in ten million.
[[nodiscard]] std::optional<std::uint64_t> seedFor(const Rules &rules, const Openings &openings,
                                                   const Trail &trail,
                                                   const std::function<bool(std::uint64_t)> &accepts);

} // namespace latchkey::proving

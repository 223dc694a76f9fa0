#pragma once

#include "plainsearch.h"
#include "verify/proof.h"

#include <QString>

namespace latchkey::test {

/// Follows hints from \a state, asking for each command anew. Gives what went wrong, or nothing after a win.
/// If the game \a mayBeUnlucky, the only way on may be a gamble that its seed loses.
[[nodiscard]] QString followHints(const HitMap &hits, State state, const HitTest &canHit = {},
                                  bool mayBeUnlucky = false);

/// How the stories that were checked came out.
struct Tally
{
    int stories = 0;  ///< Those with a goal and an opening.
    int complete = 0; ///< The plain search saw every state.
    int unwinnable = 0;
    int withDeadEnd = 0;
    int flawless = 0;
    int undecided = 0;
    int outOfMemory = 0;       ///< Of the undecided, since the test gives a proof little.
    int ambiguous = 0;         ///< The answer depends on which goal is meant.
    int withFouls = 0;         ///< The plain search met a command that is not fair.
    int decidedByFairness = 0; ///< A cover or a clue is what is in the way.
};

/// Holds the proof of randomStory(seed), its paths and its hints against the plain search.
/// Gives the first disagreement, or nothing.
[[nodiscard]] QString crossCheck(std::uint64_t seed, Tally &tally);
/// Likewise for randomWalkingStory(seed).
[[nodiscard]] QString crossCheckWalking(std::uint64_t seed, Tally &tally);
/// Likewise for randomPuzzleStory(seed).
[[nodiscard]] QString crossCheckPuzzles(std::uint64_t seed, Tally &tally);
/// Likewise for randomInputStory(seed).
[[nodiscard]] QString crossCheckInputs(std::uint64_t seed, Tally &tally);

} // namespace latchkey::test

#pragma once

#include "verify/proof.h"

namespace latchkey {

/// A puzzle dependency chart: what must be done before what, along one way to win.
struct PuzzleChart
{
    /// A command that achieves something, or the first visit to a location.
    struct Puzzle
    {
        std::size_t position = 0;       ///< In the walkthrough.
        LocationId reached;             ///< Set for a first visit.
        std::vector<std::size_t> needs; ///< The earlier puzzles that it depends on directly.
    };

    std::vector<Puzzle> puzzles; ///< The last one wins.
};

/// Empty unless \a proof has a walkthrough.
[[nodiscard]] PuzzleChart chartPuzzles(const HitMap &hits, const Proof &proof);

/// A way from one location to another, as the story is written.
struct Passage
{
    LocationId from;
    LocationId to;            ///< Absent if an expression names it.
    bool conditional = false; ///< Every way between the two locations has a condition.

    bool operator==(const Passage &) const = default;
};

/// One for each pair of locations, in order. An item's events count for the location that defines it.
[[nodiscard]] std::vector<Passage> passages(const Story &story);

} // namespace latchkey

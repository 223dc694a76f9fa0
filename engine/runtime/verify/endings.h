#pragma once

#include "verify/budget.h"
#include "verify/hits/hitmap.h"

namespace latchkey {

/// Whether an ending can be reached.
enum class Reach : std::uint8_t {
    Unknown,
    Fairly,
    OnlyUnfairly,
    Never, ///< Not fairly; nor otherwise, unless the budget ran out on that question.
};

/// Settles those of \a endings that are Unknown, as far as \a meter allows, for the games that begin in \a
/// start.
void reachEndings(const HitMap &hits, Meter &meter, const State &start, Table<Reach, Ending> &endings);

} // namespace latchkey

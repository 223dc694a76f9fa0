#pragma once

#include "verify/budget.h"
#include "verify/hits/hitmap.h"

namespace latchkey {

/// Whether an ending can be reached.
enum class Reach : std::uint8_t {
    Unknown,
    Fairly,
    OnlyUnfairly,
    /// Not reachable fairly. No unfair way was found either, though that search may have been cut short.
    Never,
};

/// Decides the entries of \a endings that are Unknown, as far as \a meter allows.
void reachEndings(const HitMap &hits, Meter &meter, std::uint64_t seed, Table<Reach, Ending> &endings);

} // namespace latchkey

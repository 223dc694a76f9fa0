#pragma once

#include "play/command.h"
#include "play/outcome.h"
#include "verify/hits/hitmap.h"

namespace latchkey {

/// Why a command is not fair: the pointer cannot hit its thing, or it runs a clue that is false.
struct Foul
{
    ThingId specimen; ///< Absent for the bare ground, and for a clue.
    std::optional<Place> clue;

    auto operator<=>(const Foul &) const = default;
};

/// Which commands a win may use. To find out what is in the way of a win, some fouls can be waived.
struct Fairness
{
    const HitMap &hits;
    /// It also allows what may or may not be fair: a hit that depends on an animation, and a wait that ends
    /// before anything is due.
    bool isLenient = false;
    bool waivesAll = false;
    std::set<Foul> waived;

    [[nodiscard]] bool minds(const Foul &foul) const { return !waivesAll && !waived.contains(foul); }
    [[nodiscard]] bool canHit(const State &state, ThingId thing) const;
    /// The fouls that \a command committed when it was played in \a before and gave \a outcome.
    [[nodiscard]] std::vector<Foul> foulsOf(const State &before, const Command &command,
                                            const Outcome &outcome) const;
};

} // namespace latchkey

#pragma once

#include "verify/solver.h"
#include "verify/space/outcomes.h"

namespace latchkey::proving {

/// Commands that lead from the beginning of a game with this seed to what was proved.
struct Evidence
{
    std::uint64_t seed = 0;
    std::vector<Command> commands;
};

// These take the \a findings that \a solver has just given for the \a openings. They keep to the seed of
// those if they can. Where the diagrams give no path within the budget, a search is asked for one. They
// return nothing if they find no seed with the luck that it takes.

[[nodiscard]] std::optional<Evidence> evidenceOfWin(Solver &solver, Meter &meter, const Openings &openings,
                                                    const Findings &findings);
[[nodiscard]] std::optional<Evidence> evidenceOfDeadEnd(Solver &solver, Meter &meter,
                                                        const Openings &openings, const Findings &findings);

} // namespace latchkey::proving

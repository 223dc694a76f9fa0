#pragma once

#include "verify/space/coneofinfluence.h"

// Time as a choice that the world makes. Only the time that is left on each timer matters, so there are
// finitely many settings although the game's time grows for ever.

namespace latchkey::proving {

struct PossibleWait
{
    double seconds = 0;
    bool isFair = true;
};

/// The waits that are worth playing in \a state. The first lets a turn pass, and so stands for every command
/// whose only effect is that the sheet runs.
[[nodiscard]] std::vector<PossibleWait> waitsIn(const ConeOfInfluence &cone, const State &state);

/// Numbers that are equal for two states only if their clocks have the same future.
[[nodiscard]] std::vector<double> settingOfClock(const ConeOfInfluence &cone, const State &state);

/// \a seconds without the errors that sums of fractions leave.
[[nodiscard]] double tidySeconds(double seconds);

} // namespace latchkey::proving

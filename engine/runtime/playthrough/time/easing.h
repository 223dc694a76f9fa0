#pragma once

#include "model/presentation.h"

namespace latchkey::playthrough {

/// The curves are quadratic.
[[nodiscard]] inline double eased(Easing easing, double share)
{
    switch (easing) {
    case Easing::Linear:
        break;
    case Easing::In:
        return share * share;
    case Easing::Out:
        return share * (2 - share);
    case Easing::InOut:
        return share < 0.5 ? 2 * share * share : 1 - 2 * (1 - share) * (1 - share);
    }
    return share;
}

} // namespace latchkey::playthrough

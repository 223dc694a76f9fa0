#include "verify/blame/loss.h"

#include <algorithm>

namespace latchkey::proving {

// Galloping search from the end, then bisection, because the fatal command is usually among the last.
TurningPoint findTurningPoint(Solver &solver, Meter &meter, const StateSequence &states)
{
    TurningPoint turning{states.size() - 1};
    std::size_t low = 0;
    for (std::size_t stride = 1; low < turning.firstLost; stride *= 2) {
        const std::size_t tried = turning.firstLost - std::min(stride, (turning.firstLost - low + 1) / 2);
        const std::optional<bool> winnable = solver.canWin(meter, states[tried]);
        if (winnable == false)
            turning.firstLost = tried;
        else
            low = tried + 1;
        if (winnable == true)
            turning.lastWinnable = tried;
    }
    return turning;
}

} // namespace latchkey::proving

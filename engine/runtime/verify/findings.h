#pragma once

#include "verify/doubt.h"
#include "verify/space/path.h"

#include <set>

namespace latchkey::proving {

enum class Aim : std::uint8_t { Win, WinAndDeadEnd };

/// What is known about the games that begin in any of some states. An absent answer was not proved.
struct Findings
{
    std::optional<bool> winnable;
    std::optional<bool> deadEnd;
    std::optional<Doubt> doubt;
    std::set<EndingId> endings; ///< The endings that were reached fairly. There may be more.

    /// A Search gives these with its answers. Decision diagrams mostly leave them empty, and a Navigator
    /// finds them later.
    Trail win;
    Trail loss; ///< Leads to a lost state. The game may have been lost earlier on the path.
};

} // namespace latchkey::proving

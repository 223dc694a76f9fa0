#pragma once

#include "play/world.h"

#include <set>

namespace latchkey::player {

/// What some events may bring on screen, whatever their conditions say.
struct Prospects
{
    std::set<LocationId> destinations;
    std::set<std::string> backdrops; ///< Other backgrounds of the current location, and stills.
};

/// Of \a bodies, and of all that they run.
[[nodiscard]] Prospects prospectsOf(const World &world, std::vector<BodyId> bodies);

} // namespace latchkey::player

#pragma once

namespace latchkey::player {

/// As the player sets them, each from 0 to 1.
struct Volumes
{
    double overall = 1; ///< It scales the other three.
    double music = 1;
    double effects = 1; ///< Ambience counts among them.
    double voice = 1;
};

} // namespace latchkey::player

#include "model/walking.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace latchkey {

std::optional<Direction> directionOf(Point way)
{
    using enum Direction;
    constexpr double tangentOfHalfASector = std::numbers::sqrt2 - 1;
    if (!(way.length() > 0))
        return std::nullopt;
    if (std::abs(way.y) <= std::abs(way.x) * tangentOfHalfASector)
        return way.x > 0 ? Right : Left;
    if (std::abs(way.x) <= std::abs(way.y) * tangentOfHalfASector)
        return way.y > 0 ? Down : Up;
    const Direction rightwards = way.y > 0 ? DownRight : UpRight;
    return way.x > 0 ? rightwards : mirrored(rightwards);
}

Direction mirrored(Direction direction)
{
    return static_cast<Direction>((12U - static_cast<unsigned>(direction)) % directionNames.size());
}

double Perspective::scaleAt(double y) const
{
    const double share = (y - farY) / (nearY - farY);
    return std::isnan(share) ? nearScale : farScale + (nearScale - farScale) * std::clamp(share, 0.0, 1.0);
}

} // namespace latchkey

#include "model/geometry.h"

namespace latchkey {

bool polygonContains(std::span<const Point> polygon, Point point)
{
    bool inside = false;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Point from = polygon[corner];
        const Point to = polygon[(corner + 1) % polygon.size()];
        if ((from.y > point.y) == (to.y > point.y))
            continue;
        const double crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
        inside ^= point.x < crossing;
    }
    return inside;
}

} // namespace latchkey

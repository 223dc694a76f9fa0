#pragma once

#include "model/geometry.h"

#include <algorithm>
#include <random>
#include <vector>

namespace latchkey::test {

/// Shapes on a small grid, so that they often touch, overlap and line up.
class RandomFloor
{
public:
    explicit RandomFloor(unsigned seed)
        : m_random(seed)
    {
        const int cells = between(3, 12);
        const int cell = between(1, 12 / cells);
        size = cells * cell;
        if (between(0, 1) == 1)
            floors.push_back(Rect{0, 0, static_cast<double>(cells), static_cast<double>(cells)}.corners());
        for (int count = between(floors.empty() ? 1 : 0, 4); count > 0; --count)
            floors.push_back(shape(cells, cells));
        for (int count = between(0, 6); count > 0; --count)
            obstacles.push_back(shape(cells, between(1, cells / 2 + 1)));
        if (between(0, 9) == 0)
            (between(0, 1) == 1 ? floors : obstacles).push_back(Polygon(floors.back()));
        floors = mapped(floors, Transform{}.scaled(cell, cell));
        obstacles = mapped(obstacles, Transform{}.scaled(cell, cell));
    }

    /// Both ends included. The standard's distributions differ from one library to the next.
    int between(int low, int high) { return low + static_cast<int>(m_random() % (high - low + 1)); }

    [[nodiscard]] static std::vector<Polygon> mapped(std::vector<Polygon> polygons,
                                                     const Transform &transform)
    {
        for (Polygon &polygon : polygons) {
            for (Point &point : polygon)
                point = transform.map(point);
        }
        return polygons;
    }

    int size = 0; ///< All coordinates lie between 0 and this.
    std::vector<Polygon> floors;
    std::vector<Polygon> obstacles;

private:
    Polygon shape(int cells, int extent)
    {
        const double x = between(0, cells - extent);
        const double y = between(0, cells - extent);
        Polygon polygon(between(3, 6));
        for (Point &point : polygon)
            point = {x + between(0, extent), y + between(0, extent)};
        if (between(0, 2) == 0)
            polygon = Rect::around(polygon).corners();
        if (between(0, 1) == 1)
            std::ranges::reverse(polygon);
        return polygon;
    }

    std::mt19937 m_random;
};

} // namespace latchkey::test

#include "floor/polygons.h"
#include "floor/walkarea.h"

#include <QByteArray>
#include <QDataStream>

#include <algorithm>
#include <array>

using namespace latchkey;

namespace {

void require(bool holds, const char *rule)
{
    if (!holds)
        qFatal("This does not hold: %s", rule);
}

/// A number below \a count.
int take(QDataStream &input, int count)
{
    quint16 number = 0;
    input >> number;
    return number % count;
}

/// On a small grid, corners and edges often meet. On the largest, products come near to overflowing.
Point takePoint(QDataStream &input, int reach)
{
    const double x = take(input, 2 * reach + 1) - reach;
    const double y = take(input, 2 * reach + 1) - reach;
    return {x, y};
}

void checkFoothold(const WalkArea &area, Point point, const std::vector<Polygon> &floors)
{
    const std::optional<WalkArea::Part> part = area.partAt(point);
    require(part && *part < area.partCount(), "The nearest foothold is one.");
    require(area.nearest(point) == point, "A foothold is its own nearest.");
    require(std::ranges::any_of(floors, [&](const Polygon &floor) { return enclosesPixel(floor, point); }),
            "A foothold lies on a floor.");
    require(std::ranges::any_of(area.row(static_cast<int>(point.y)),
                                [&](const WalkArea::Run &run) {
                                    return run.left <= point.x && point.x <= run.right && run.part == part;
                                }),
            "A foothold is in its row.");
}

} // namespace

/// The input gives floors, obstacles and two points, between which a path is sought.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    constexpr int mostCorners = 10;
    constexpr std::array reaches{4, 20, 120, WalkArea::furthest};
    QDataStream input(QByteArray(data, qsizetype(size)));
    const int reach = reaches[take(input, reaches.size())];
    const Point start = takePoint(input, reach);
    const Point goal = takePoint(input, reach);
    std::vector<Polygon> floors;
    std::vector<Polygon> obstacles;
    while (!input.atEnd()) {
        Polygon &polygon = (take(input, 2) == 0 ? floors : obstacles).emplace_back();
        std::generate_n(std::back_inserter(polygon), take(input, mostCorners + 1),
                        [&] { return takePoint(input, reach); });
        std::ignore = selfCrossing(polygon);
    }

    const WalkArea area(floors, obstacles);
    const std::optional<Point> from = area.nearest(start);
    const std::optional<Point> to = area.nearest(goal);
    require(from.has_value() == (area.partCount() > 0), "An area has a foothold if it has a part.");
    if (!from || !to)
        return 0;
    checkFoothold(area, *from, floors);
    checkFoothold(area, *to, floors);
    const std::vector<Point> path = area.path(*from, *to);
    require(path.empty() == (area.partAt(*from) != area.partAt(*to)), "Paths join the footholds of a part.");
    require(path.empty() || (path.front() == *from && path.back() == *to), "A path has both its ends.");
    return 0;
}

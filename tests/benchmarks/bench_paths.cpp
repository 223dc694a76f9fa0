#include "floor/walkarea.h"
#include "support/benchmark.h"

#include <algorithm>
#include <array>
#include <random>
#include <tuple>
#include <utility>

using namespace latchkey;
using namespace latchkey::test;

namespace {

struct Scene
{
    std::string name;
    int width = 1920;
    int height = 1080;
    std::vector<Polygon> obstacles;

    [[nodiscard]] Polygon floor() const { return Rect::of(Size(width, height)).corners(); }
    [[nodiscard]] WalkArea area() const { return {std::array{floor()}, obstacles}; }
};

/// Teeth from the top and the bottom in turn, so that a path bends round each.
Scene comb(int teeth)
{
    Scene scene{"a comb", teeth * 15 + 10};
    for (int tooth = 0; tooth < teeth; ++tooth)
        scene.obstacles.push_back(
            Rect(tooth * 15 + 10, tooth % 2 * (40 + tooth % 37), 5, tooth % 2 ? 1080 : 1000 - tooth % 41)
                .corners());
    return scene;
}

/// Turned squares, one in each cell of a grid.
Scene field(int columns, int rows)
{
    Scene scene{"an open field", columns * 130, rows * 120};
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    for (int cell = 0; cell < columns * rows; ++cell) {
        const int x = cell % columns * 130 + 35 + static_cast<int>(random() % 60);
        const int y = cell / columns * 120 + 35 + static_cast<int>(random() % 50);
        const Transform turn = Transform::turn(Point(x, y), static_cast<double>(random() % 90));
        Polygon &square = scene.obstacles.emplace_back(Rect{-18, -18, 36, 36}.corners());
        for (Point &corner : square)
            corner = turn.map(corner);
    }
    return scene;
}

/// A long wall misleads A*, which then visits nearly every corner.
Scene walledField(int columns, int rows)
{
    Scene scene = field(columns, rows);
    scene.name = "an open field with a long wall";
    scene.obstacles.back() = Rect(0, scene.height - 6, scene.width - 5, 3).corners();
    return scene;
}

/// The baseline for building: a flag for each pixel, with a frame of blocked ones.
std::vector<char> rasterize(const Scene &scene)
{
    const int stride = scene.width + 3;
    std::vector<char> walkable(static_cast<std::size_t>(stride) * (scene.height + 3));
    for (int y = 0; y <= scene.height; ++y)
        std::fill_n(&walkable[(y + 1) * stride + 1], scene.width + 1, 1);
    for (const Polygon &obstacle : scene.obstacles) {
        const Rect bounds = Rect::around(obstacle).intersected(Rect::around(scene.floor()));
        for (auto y = static_cast<int>(bounds.y); y <= bounds.bottom(); ++y) {
            for (auto x = static_cast<int>(bounds.x); x <= bounds.right(); ++x) {
                if (polygonContains(obstacle, Point(x, std::min(y, scene.height - 1))))
                    walkable[(y + 1) * stride + x + 1] = 0;
            }
        }
    }
    return walkable;
}

/// The baseline for a path: a breadth-first search over those pixels, from the top left to the bottom right.
double gridSearchMilliseconds(const Scene &scene)
{
    const int stride = scene.width + 3;
    const int target = (scene.height + 1) * stride + scene.width + 1;
    const std::vector<char> walkable = rasterize(scene);
    return bestMilliseconds(2, [&] {
        std::vector<char> open = walkable;
        std::vector<int> queue{stride + 1};
        for (std::size_t next = 0; next < queue.size() && queue[next] != target; ++next) {
            for (const int step : {-1, 1, -stride, stride}) {
                if (const int pixel = queue[next] + step; std::exchange(open[pixel], 0))
                    queue.push_back(pixel);
            }
        }
    });
}

/// Times the paths between all pairs of points on a lattice that includes the scene's corners.
void measure(const Scene &scene, int lattice, int aim)
{
    const std::string subject =
        "Paths: " + scene.name + " of " + std::to_string(scene.obstacles.size() * 4 + 4) + " corners, ";
    const WalkArea used = scene.area();
    std::vector<Point> points;
    for (int row = 0; row < lattice; ++row) {
        for (int column = 0; column < lattice; ++column)
            points.push_back(*used.nearest(
                {scene.width * column / (lattice - 1.0), scene.height * row / (lattice - 1.0)}));
    }

    const WalkArea fresh = scene.area();
    double slowestFirst = 0;
    double slowestLater = 0;
    for (const Point from : points) {
        for (const Point to : points) {
            std::vector<WalkArea> copies(3, fresh);
            auto copy = copies.begin();
            slowestFirst =
                std::max(slowestFirst, bestMilliseconds(3, [&] { std::ignore = copy++->path(from, to); }));
            slowestLater =
                std::max(slowestLater, bestMilliseconds(4, [&] { std::ignore = used.path(from, to); }));
        }
    }

    const double building = bestMilliseconds(3, [&] { std::ignore = scene.area(); });
    const double raster = bestMilliseconds(2, [&] { rasterize(scene); });
    const double grid = gridSearchMilliseconds(scene);
    const std::string within = "within " + std::to_string(aim) + " ms";
    report(
        {subject + "building the area", building, "ms", "a grid of pixels", raster, within, building <= aim});
    report({subject + "the slowest first path", slowestFirst, "ms", "a grid search", grid, within,
            slowestFirst <= aim});
    report({subject + "the slowest later path", slowestLater, "ms", "a grid search", grid, within,
            slowestLater <= aim});
}

/// What a proof does most often, on a floor of the usual size.
void measureRoom()
{
    const Scene scene = field(3, 2);
    const WalkArea area = scene.area();
    constexpr int walks = 10'000;
    const double walking =
        bestMilliseconds(5,
                         [&] {
                             Point from;
                             for (int walk = 0; walk < walks; ++walk) {
                                 const Point click(walk * 97 % scene.width,
                                                   walk * 61 % (2 * scene.height) - scene.height);
                                 const Point to = area.nearest(click, *area.partAt(from));
                                 std::ignore = area.path(std::exchange(from, to), to);
                             }
                         })
        * 1000 / walks;
    const double building = bestMilliseconds(100, [&] { std::ignore = scene.area(); }) * 1000;
    report({"Paths: a room of 28 corners, building the area", building, "µs", "a grid of pixels",
            bestMilliseconds(5, [&] { rasterize(scene); }) * 1000, "within 100 µs", building <= 100});
    report({"Paths: a room of 28 corners, the nearest point to a click and the path there", walking, "µs",
            "a grid search", gridSearchMilliseconds(scene) * 1000, "within 10 µs", walking <= 10});
}

} // namespace

int main()
{
    measureRoom();
    measure(comb(124), 5, 2);
    measure(field(14, 9), 5, 2);
    measure(walledField(14, 9), 5, 2);
    measure(walledField(39, 32), 2, 1000);
}

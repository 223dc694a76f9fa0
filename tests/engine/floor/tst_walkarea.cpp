#include "floor/polygons.h"
#include "floor/walkarea.h"
#include "plainfloor.h"
#include "randomfloor.h"

#include <QTest>

using namespace latchkey;
using test::PlainFloor;
using test::RandomFloor;

namespace {

using Shapes = std::vector<Polygon>;
using Path = std::vector<Point>;

Polygon box(double left, double top, double right, double bottom)
{
    return Rect{left, top, right - left, bottom - top}.corners();
}

WalkArea areaOf(const Shapes &floors, const Shapes &obstacles = {})
{
    return {floors, obstacles};
}

double lengthOf(const Path &path)
{
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += (path[i] - path[i - 1]).length();
    return length;
}

unsigned seedCount()
{
    const int wanted = qEnvironmentVariableIntValue("LATCHKEY_FLOORS");
    return wanted > 0 ? wanted : 500;
}

/// In reading order.
std::vector<Point> footholdsOf(const PlainFloor &plain, int size)
{
    std::vector<Point> footholds;
    for (int y = 0; y <= size; ++y) {
        for (int x = 0; x <= size; ++x) {
            if (const Point pixel(x, y); plain.isFoothold(pixel))
                footholds.push_back(pixel);
        }
    }
    return footholds;
}

/// Checks paths on the image of \a random under \a transform, whose factors must be whole numbers.
void comparePaths(RandomFloor &random, const Transform &transform)
{
    const WalkArea area(RandomFloor::mapped(random.floors, transform),
                        RandomFloor::mapped(random.obstacles, transform));
    const PlainFloor plain(random.floors, random.obstacles,
                           {transform.a, transform.b, transform.c, transform.d});
    const std::vector<Point> footholds = footholdsOf(plain, random.size);
    for (int pair = 0; pair < 12 && !footholds.empty(); ++pair) {
        const Point from = footholds[random.between(0, static_cast<int>(footholds.size()) - 1)];
        const Point to = footholds[random.between(0, static_cast<int>(footholds.size()) - 1)];
        const Point start = transform.map(from);
        const Point target = transform.map(to);
        const double shortest = plain.distance(from, to);
        QVERIFY(area.partAt(start) && area.partAt(target));
        QCOMPARE(area.partAt(start) == area.partAt(target), shortest != PlainFloor::noPath);
        const Path path = area.path(start, target);
        QCOMPARE(path.empty(), shortest == PlainFloor::noPath);
        if (path.empty())
            continue;
        QCOMPARE(path.front(), start);
        QCOMPARE(path.back(), target);
        QVERIFY(std::abs(lengthOf(path) - shortest) <= 1e-9 * shortest);
        QVERIFY(plain.allows(RandomFloor::mapped({path}, *transform.inverted()).front()));
    }
}

void compareFootholds(RandomFloor &random)
{
    const WalkArea area(random.floors, random.obstacles);
    const std::vector<Point> footholds =
        footholdsOf(PlainFloor(random.floors, random.obstacles, {}), random.size);

    std::vector<Point> inRows;
    std::size_t parts = 0;
    for (int y = -1; y <= random.size + 1; ++y) {
        for (const WalkArea::Run &run : area.row(y)) {
            QVERIFY(y >= area.top() && y < area.bottom());
            QVERIFY(area.partAt(Point(run.right + 1, y)) != run.part);
            QVERIFY(run.part <= parts);
            parts += run.part == parts;
            for (int x = run.left; x <= run.right; ++x)
                QCOMPARE(area.partAt(inRows.emplace_back(x, y)), run.part);
        }
        for (int x = -1; x <= random.size + 1; ++x)
            QCOMPARE(area.partAt(Point(x, y)).has_value(), std::ranges::count(footholds, Point(x, y)) == 1);
    }
    QCOMPARE(inRows, footholds);
    QCOMPARE(area.partCount(), parts);

    for (int click = 0; click < 20; ++click) {
        const int margin = click < 15 ? 4 : 1000;
        const Point point{random.between(-margin, 2 * random.size + margin) / 2.0,
                          random.between(-margin, 2 * random.size + margin) / 2.0};
        std::vector<Point> byDistance = footholds;
        std::ranges::stable_sort(byDistance, {}, [&](Point pixel) { return (pixel - point).length(); });
        QCOMPARE(area.nearest(point), footholds.empty() ? std::nullopt : std::optional(byDistance.front()));
        for (WalkArea::Part part = 0; part < parts; ++part) {
            QCOMPARE(area.nearest(point, part), *std::ranges::find_if(byDistance, [&](Point pixel) {
                         return area.partAt(pixel) == part;
                     }));
        }
    }
}

void forEachRandomFloor(void (*check)(RandomFloor &))
{
    for (unsigned seed = 0; seed < seedCount(); ++seed) {
        RandomFloor random(seed);
        check(random);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
    }
}

} // namespace

class WalkAreaTest : public QObject
{
    Q_OBJECT

private slots:
    void walksStraightWhereNothingIsInTheWay()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 50)});
        QCOMPARE(area.path({0, 0}, {100, 50}), (Path{{0, 0}, {100, 50}}));
        QCOMPARE(area.path({7, 7}, {7, 7}), (Path{{7, 7}}));
        QVERIFY(area.path({7, 7}, {101, 7}).empty());
        QVERIFY(!area.partAt({7.5, 7}));
        QCOMPARE(area.top(), 0);
        QCOMPARE(area.bottom(), 51);
    }

    void startsTheNextWalkFromASlantedBorder()
    {
        const WalkArea area = areaOf({{{0, 0}, {301, 97}, {0, 200}}});
        for (int x = 0; x < 300; ++x) {
            const Point end = *area.nearest({x + 0.3, x * 97.0 / 301 - 1});
            QCOMPARE(area.path(end, {0, 200}), (Path{end, {0, 200}}));
        }
    }

    void grazesACorner()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)}, {box(50, 20, 80, 50)});
        QCOMPARE(area.path({0, 0}, {100, 100}), (Path{{0, 0}, {100, 100}}));
        QCOMPARE(area.path({1, 0}, {100, 99}), (Path{{1, 0}, {50, 50}, {100, 99}}));
        QCOMPARE(area.path({0, 20}, {100, 20}), (Path{{0, 20}, {100, 20}}));
    }

    void doesNotCutThroughAnObstacleFromCornerToCorner()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)}, {box(20, 20, 50, 60)});
        QCOMPARE(lengthOf(area.path({20, 20}, {50, 60})), 70.0);
    }

    void goesRoundObstaclesThatTouchInAPoint()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)}, {box(40, 40, 50, 50), box(50, 50, 90, 90)});
        QCOMPARE(area.partCount(), 1U);
        QVERIFY(!area.partAt({50, 50}));
        QCOMPARE(area.path({51, 49}, {49, 51}), (Path{{51, 49}, {50, 40}, {40, 40}, {40, 50}, {49, 51}}));
    }

    void bendsRoundTheTipThatTwoObstaclesShare()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)},
                                     {{{50, 50}, {30, 100}, {40, 100}}, {{50, 50}, {60, 100}, {70, 100}}});
        QCOMPARE(area.path({20, 90}, {80, 90}), (Path{{20, 90}, {50, 50}, {80, 90}}));
        QVERIFY(area.partAt({50, 90}) != area.partAt({20, 90}));
    }

    void closesGapsOfNoWidth()
    {
        const Shapes room{box(0, 0, 100, 100)};
        QCOMPARE(areaOf(room, {box(40, 0, 60, 50), box(40, 50, 60, 100)}).partCount(), 2U);
        QCOMPARE(areaOf(room, {{{50, 0}, {60, 100}, {40, 100}}}).partCount(), 2U);
        QCOMPARE(areaOf(room, {box(40, 1, 60, 100)}).partCount(), 1U);
    }

    void leavesNoLedgeBesideAnObstacleOnTheBorder()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)}, {box(40, 0, 60, 30)});
        QVERIFY(!area.partAt({50, 0}));
        QCOMPARE(area.path({0, 0}, {100, 0}), (Path{{0, 0}, {40, 30}, {60, 30}, {100, 0}}));
    }

    void joinsFloorsOnlyAlongAStretchOfBorder()
    {
        QCOMPARE(areaOf({box(0, 0, 10, 10), box(10, 9, 20, 20)}).partCount(), 1U);
        QCOMPARE(areaOf({{{0, 0}, {30, 9}, {0, 9}}, {{10, 3}, {20, 0}, {20, 6}}}).partCount(), 1U);
        QCOMPARE(areaOf({box(0, 0, 10, 10), box(10, 10, 20, 20)}).partCount(), 2U);
        QCOMPARE(areaOf({box(0, 0, 10, 10), {{10, 5}, {20, 0}, {20, 10}}}).partCount(), 2U);
    }

    void bendsWhereTheEdgesOfTwoFloorsCross()
    {
        const WalkArea area = areaOf({{{0, 0}, {20, 0}, {0, 10}}, {{0, 0}, {10, 0}, {0, 20}}});
        QCOMPARE(area.path({20, 0}, {0, 20}), (Path{{20, 0}, {20.0 / 3, 20.0 / 3}, {0, 20}}));
    }

    void findsAStripOnePixelWide()
    {
        QCOMPARE(areaOf({box(0, 0, 10, 90), box(50, 0, 51, 90)}).nearest({40, 45}), (Point{50, 45}));
        QCOMPARE(areaOf({{{0, 0}, {1, 0}, {91, 90}, {90, 90}}}).nearest({0, 90}), (Point{45, 45}));
    }

    void staysOnThisSideOfAGap()
    {
        const WalkArea area = areaOf({box(0, 0, 40, 20), box(60, 0, 100, 20)});
        QCOMPARE(area.nearest({58, 10}), (Point{60, 10}));
        QCOMPARE(area.nearest({58, 10}, 0), (Point{40, 10}));
        QCOMPARE(area.nearest({80, 10}, 0), (Point{40, 10}));
        QCOMPARE(area.nearest({50, 10}), (Point{40, 10}));
        QVERIFY(area.path({0, 0}, {100, 0}).empty());
    }

    void snapsAPointThatIsAPixelOff()
    {
        QCOMPARE(areaOf({box(0, 150, 300, 200)}).nearest({40, 149}), (Point{40, 150}));
    }

    void ignoresShapesThatEncloseNothing()
    {
        const Shapes flat{
            {}, {{5, 5}}, {{5, -5}, {5, 15}}, {{0, 0}, {5, 5}, {10, 10}}, {{3, 3}, {3, 3}, {3, 3}}};
        QCOMPARE(areaOf(flat).partCount(), 0U);
        QVERIFY(!areaOf(flat).nearest({0, 0}));
        QVERIFY(areaOf({}).row(0).empty());
        QCOMPARE(areaOf({box(0, 0, 10, 10)}, flat).path({0, 9}, {9, 0}), (Path{{0, 9}, {9, 0}}));
    }

    void countsAShapeThatCrossesItselfByTheEvenOddRule()
    {
        const WalkArea area = areaOf({{{0, 0}, {10, 10}, {10, 0}, {0, 10}}});
        QCOMPARE(area.partCount(), 2U);
        QCOMPARE(area.nearest({5, 5}), (Point{4, 5}));
    }

    void clampsWildCoordinates()
    {
        constexpr double far = WalkArea::furthest;
        const WalkArea area = areaOf({{{qQNaN(), qQNaN()}, {qInf(), 0.4}, {1e300, qInf()}, {-qInf(), 1e9}}});
        QCOMPARE(area.nearest({qInf(), qInf()}), (Point{far, far}));
        QCOMPARE(area.nearest({qQNaN(), -qInf()}), (Point{0, 0}));
        QVERIFY(!area.partAt({qQNaN(), 0}));
        QCOMPARE(area.path({far, 0}, {-far, far}), (Path{{far, 0}, {-far, far}}));
    }

    void walksATallCombOfFiveThousandCorners()
    {
        Shapes teeth;
        for (int tooth = 0; tooth < 1250; ++tooth)
            teeth.push_back(box(tooth * 20 + 10, tooth % 2 * 10, tooth * 20 + 20, 29'990 + tooth % 2 * 10));
        QCOMPARE(areaOf({box(0, 0, 25'010, 30'000)}, teeth).path({0, 0}, {25'010, 30'000}).size(), 2502U);
    }

    void givesTheSamePathWhateverCameBefore()
    {
        const WalkArea area = areaOf({box(0, 0, 100, 100)}, {box(40, 40, 60, 60)});
        const Path first = area.path({50, 0}, {50, 100});
        for (int y = 0; y <= 100; y += 10)
            QVERIFY(!area.path(Point(100, y), Point(0, 100 - y)).empty());
        QCOMPARE(area.path({50, 0}, {50, 100}), first);
    }

    void testsSinglePolygons()
    {
        const Polygon triangle{{0, 0}, {9.6, 0}, {0, 10}};
        QVERIFY(enclosesPixel(triangle, {5, 5}) && enclosesPixel(triangle, {10, 0})
                && enclosesPixel(triangle, {2, 2}));
        QVERIFY(!enclosesPixel(triangle, {6, 5}) && !enclosesPixel(triangle, {-1, 0})
                && !enclosesPixel({}, {0, 0}));

        QCOMPARE(selfCrossing(Polygon{{0, 0}, {5, 5}, {5, 0}, {0, 5}}), (Point{2.5, 2.5}));
        QVERIFY(!selfCrossing(Polygon{{0, 0}, {10, 0}, {10, 10}, {5, 0}, {0, 10}}));
        QVERIFY(!selfCrossing(triangle) && !selfCrossing({}));

        QVERIFY(isFlat({}) && isFlat(Polygon{{0, 0}, {0, 0}, {4, 2.2}, {8, 4}}));
        QVERIFY(!isFlat(triangle));
    }

    void findsTheFootholdsOfRandomFloors() { forEachRandomFloor(compareFootholds); }

    void findsShortestPathsOnRandomFloors()
    {
        forEachRandomFloor([](RandomFloor &random) { comparePaths(random, {}); });
    }

    /// A shear keeps what touches and lines up, and brings the numbers near their limits.
    void findsShortestPathsOnHugeSlantedFloors()
    {
        forEachRandomFloor([](RandomFloor &random) {
            const int most = 2 * WalkArea::furthest / random.size;
            const double b = random.between(0, 900);
            const double c = random.between(0, 900);
            comparePaths(random, {most - c, b, c, most - b, -WalkArea::furthest, -WalkArea::furthest});
        });
    }
};

QTEST_GUILESS_MAIN(WalkAreaTest)
#include "tst_walkarea.moc"

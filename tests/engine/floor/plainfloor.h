#pragma once

#include "model/geometry.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

namespace latchkey::test {

/// A slow reference for WalkArea that shares no code and no method with it. It probes the polygons on a tiny
/// circle around a point, and searches a full visibility graph. Its tolerances suit only small coordinates.
class PlainFloor
{
public:
    static constexpr double noPath = std::numeric_limits<double>::infinity();

    /// Lengths are measured after the linear map \a metric.
    PlainFloor(std::vector<Polygon> floors, std::vector<Polygon> obstacles, const Transform &metric)
        : m_floors(std::move(floors))
        , m_obstacles(std::move(obstacles))
        , m_metric(metric)
    {
        for (const auto *polygons : {&m_floors, &m_obstacles}) {
            for (const Polygon &polygon : *polygons) {
                for (std::size_t i = 0; i < polygon.size(); ++i) {
                    const Point next = polygon[(i + 1) % polygon.size()];
                    if (polygon[i] != next)
                        m_edges.push_back({polygon[i], next});
                }
            }
        }
        for (const Edge &edge : m_edges) {
            for (const double share : stopsAlong(edge))
                addCorner(edge.at(share));
        }
        for (const Spot &corner : m_corners)
            m_links.push_back(linksFrom(corner));
    }

    [[nodiscard]] bool isFoothold(Point pixel) const { return sectorsAt(pixel).size() == 1; }

    /// Whether \a path stays on the floor, and in one sector wherever several meet.
    [[nodiscard]] bool allows(const std::vector<Point> &path) const
    {
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (!isClear({path[i - 1], path[i]})
                || (i + 1 < path.size() && !joins(path[i], path[i - 1] - path[i], path[i + 1] - path[i])))
                return false;
        }
        return true;
    }

    /// The length of the shortest path between two footholds, by the Bellman-Ford algorithm.
    [[nodiscard]] double distance(Point from, Point to) const
    {
        const Spot start{from, sectorsAt(from).front()};
        const Spot target{to, sectorsAt(to).front()};
        std::vector<double> costs = linksFrom(start);
        for (bool changed = true; changed;) {
            changed = false;
            for (std::size_t a = 0; a < costs.size(); ++a) {
                for (std::size_t b = 0; b < costs.size(); ++b) {
                    changed |= costs[a] + m_links[a][b] < costs[b];
                    costs[b] = std::min(costs[b], costs[a] + m_links[a][b]);
                }
            }
        }
        double best = link(start, target);
        for (std::size_t corner = 0; corner < costs.size(); ++corner) {
            if (costs[corner] < best)
                best = std::min(best, costs[corner] + link(m_corners[corner], target));
        }
        return best;
    }

private:
    static constexpr double tolerance = 1e-9;
    static constexpr double fullTurn = 2 * std::numbers::pi;

    static double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
    static double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    static double angleOf(Point direction) { return std::atan2(direction.y, direction.x); }

    struct Edge
    {
        Point from;
        Point to;

        [[nodiscard]] Point at(double share) const
        {
            return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
        }
        [[nodiscard]] double distanceTo(Point point) const
        {
            const Point way = to - from;
            return (at(std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0)) - point).length();
        }
    };

    /// The directions in which one can leave a point, as angles.
    struct Sector
    {
        double start = 0;
        double width = 0;

        [[nodiscard]] bool holds(Point direction) const
        {
            return std::fmod(angleOf(direction) - start + 2 * fullTurn + tolerance, fullTurn)
                   <= width + 2 * tolerance;
        }
    };

    struct Spot
    {
        Point point;
        Sector sector;
    };

    /// Only for a point that is on no edge.
    [[nodiscard]] bool isWalkable(Point point) const
    {
        const auto covers = [point](const Polygon &polygon) { return polygonContains(polygon, point); };
        return std::ranges::any_of(m_floors, covers) && std::ranges::none_of(m_obstacles, covers);
    }

    [[nodiscard]] std::vector<Sector> sectorsAt(Point point) const
    {
        double radius = 0.01;
        std::vector<double> angles{0};
        for (const Edge &edge : m_edges) {
            if (const double away = edge.distanceTo(point); away > tolerance) {
                radius = std::min(radius, away / 2);
                continue;
            }
            for (const Point way : {edge.from - point, edge.to - point}) {
                if (way.length() > tolerance)
                    angles.push_back(angleOf(way));
            }
        }
        std::ranges::sort(angles);
        angles.push_back(angles.front() + fullTurn);

        std::vector<Sector> sectors;
        const auto meets = [](const Sector &sector, double angle) {
            return std::abs(sector.start + sector.width - angle) < 10 * tolerance;
        };
        for (std::size_t i = 1; i < angles.size(); ++i) {
            const double width = angles[i] - angles[i - 1];
            const double middle = angles[i] - width / 2;
            if (width < tolerance
                || !isWalkable(point + Point{radius * std::cos(middle), radius * std::sin(middle)}))
                continue;
            if (!sectors.empty() && meets(sectors.back(), angles[i - 1]))
                sectors.back().width += width;
            else
                sectors.push_back({angles[i - 1], width});
        }
        if (sectors.size() > 1 && meets(sectors.back(), sectors.front().start + fullTurn)) {
            sectors.back().width += sectors.front().width;
            sectors.erase(sectors.begin());
        }
        return sectors;
    }

    [[nodiscard]] bool joins(Point point, Point back, Point onwards) const
    {
        return std::ranges::any_of(sectorsAt(point), [&](const Sector &sector) {
            return sector.holds(back) && sector.holds(onwards);
        });
    }

    /// The shares of \a segment at which it begins, or meets an edge before it ends.
    [[nodiscard]] std::vector<double> stopsAlong(const Edge &segment) const
    {
        std::vector<double> shares{0};
        for (const Edge &edge : m_edges) {
            const double slant = cross(segment.to - segment.from, edge.to - edge.from);
            if (std::abs(slant) < tolerance)
                continue;
            const double share = cross(edge.from - segment.from, edge.to - edge.from) / slant;
            if (share > tolerance && share < 1 - tolerance && edge.distanceTo(segment.at(share)) < tolerance)
                shares.push_back(share);
        }
        return shares;
    }

    [[nodiscard]] bool isClear(const Edge &segment) const
    {
        const Point way = segment.to - segment.from;
        return std::ranges::all_of(stopsAlong(segment), [&](double share) {
            return joins(segment.at(share), share == 0 ? way : Point{} - way, way);
        });
    }

    void addCorner(Point point)
    {
        if (std::ranges::any_of(
                m_corners, [&](const Spot &known) { return (known.point - point).length() < tolerance; }))
            return;
        for (const Sector &sector : sectorsAt(point)) {
            if (sector.width > fullTurn / 2 + tolerance && sector.width < fullTurn - 10 * tolerance)
                m_corners.push_back({point, sector});
        }
    }

    [[nodiscard]] double link(const Spot &a, const Spot &b) const
    {
        const Point way = b.point - a.point;
        if (way.length() < tolerance)
            return 0;
        const bool clear =
            a.sector.holds(way) && b.sector.holds(Point{} - way) && isClear({a.point, b.point});
        return clear ? m_metric.map(way).length() : noPath;
    }

    [[nodiscard]] std::vector<double> linksFrom(const Spot &spot) const
    {
        std::vector<double> lengths;
        lengths.reserve(m_corners.size());
        for (const Spot &corner : m_corners)
            lengths.push_back(link(spot, corner));
        return lengths;
    }

    std::vector<Polygon> m_floors;
    std::vector<Polygon> m_obstacles;
    Transform m_metric;
    std::vector<Edge> m_edges;
    std::vector<Spot> m_corners;
    std::vector<std::vector<double>> m_links;
};

} // namespace latchkey::test

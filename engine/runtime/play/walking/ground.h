#pragma once

#include "floor/walkarea.h"
#include "play/world.h"

#include <functional>
#include <memory>

namespace latchkey {

/// The floors, obstacles and zones of one location, as they are switched at some moment. It borrows the
/// story, and must stay on the thread that made it.
class Ground
{
public:
    /// A player's walk, which ends early if it leads into a zone.
    struct Route
    {
        std::vector<Point> path;
        ThingId zone;
    };

    /// How far off the floor a stand point or an entrance may lie, in pixels.
    static constexpr double snapDistance = 2;

    Ground(const Story &story, LocationId location, const std::function<bool(ThingId shape)> &isActive);
    Ground(const World &world, LocationId location);

    /// Grounds with the same active floors and obstacles usually share it.
    [[nodiscard]] const WalkArea &area() const { return *m_area; }
    /// The active ones, in file order.
    [[nodiscard]] const std::vector<ThingId> &zones() const { return m_zones; }
    /// Whether the location has neither zones nor shapes that are switched. Then all footholds of a part are
    /// alike to the game.
    [[nodiscard]] bool isPlain() const { return m_borders.empty(); }
    /// Whether the two footholds are alike to the game, however the shapes are switched: a straight walk
    /// joins them, which touches neither a zone nor a shape that is switched.
    [[nodiscard]] bool areAlike(Point one, Point other) const;

    /// The foothold that \a point snaps to, if there is one so near.
    [[nodiscard]] std::optional<Point> snap(Point point) const;
    /// Between two footholds of one part. It ends at the first pixel that lies in a zone in which the pixel
    /// before did not. A zone's border belongs to it.
    [[nodiscard]] Route route(Point from, Point to) const;
    /// The foothold in \a zone that is nearest to the foothold \a from, and of the same part.
    [[nodiscard]] std::optional<Point> wayInto(ThingId zone, Point from) const;

    /// Where one gets to from the foothold \a from by holding to \a direction, whose coordinates are -1, 0 or
    /// 1: straight on to the next border, or else along that border.
    [[nodiscard]] Point onwards(Point from, Point direction) const;
    /// The first active zone that holds \a point, if any.
    [[nodiscard]] ThingId zoneAt(Point point) const;

private:
    const Story &m_story;
    std::shared_ptr<const WalkArea> m_area;
    std::vector<ThingId> m_zones;
    std::vector<ThingId> m_borders; ///< All zones, and all shapes that are switched.
};

} // namespace latchkey

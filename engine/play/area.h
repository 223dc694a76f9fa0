#pragma once

#include "play/world.h"

namespace latchkey {

/// The part of the stage that a thing takes up, as far as the story tells without its pictures:
/// its `points`, else its frame's, else its box.
class Area
{
public:
    Area(const World &world, ThingId thing);

    /// The thing's width and height; where it gives none, its frame's. Negative if it is mirrored.
    [[nodiscard]] static Size sizeOf(const World &world, ThingId thing);
    /// Where x and y lie, as fractions of that size.
    [[nodiscard]] static Point originOf(const World &world, ThingId thing);

    /// Where on the stage a point of the box lies that is given in fractions of its size.
    [[nodiscard]] Point at(Point fraction) const;
    [[nodiscard]] std::array<Point, 4> corners() const;
    [[nodiscard]] const std::vector<Point> &outline() const { return m_outline; }

    [[nodiscard]] bool covers(Point point) const;
    [[nodiscard]] bool touches(const Area &other) const;

private:
    Point m_position;
    Point m_origin;
    Size m_size;
    double m_sine = 0;
    double m_cosine = 1;
    std::vector<Point> m_outline;
};

} // namespace latchkey

#pragma once

#include "play/world.h"

namespace latchkey {

/// Where a thing stands and how large it is, as far as the story tells without its pictures. Conditions,
/// drawing and hit testing all start from this.
struct Placement
{
    Point position;
    Point origin; ///< Where `position` lies in the thing's box, as fractions of its size.
    /// The thing's own size, or its frame's where it gives none. A side is negative if it is mirrored, and 0
    /// if it is not known.
    Size size;
    double scale = 1;
    double angle = 0; ///< In degrees, clockwise.

    [[nodiscard]] static Placement of(const World &world, ThingId thing);

    /// The transform to the stage from local coordinates, which have `position` as 0, 0 and are turned by
    /// `angle`.
    [[nodiscard]] Transform axes() const { return Transform::turn(position, angle); }
    /// Converts a point of the box, given in fractions of its size, to stage coordinates.
    [[nodiscard]] Point at(Point fraction) const;
    [[nodiscard]] Polygon corners() const;
    /// Fits a picture of the size \a natural into the box. If only one side of the box is known, the picture
    /// keeps its aspect ratio.
    [[nodiscard]] Transform fit(Size natural) const;
};

/// The centre of the thing's box after `scroll` has shifted it, which is where the pointer finds it.
[[nodiscard]] Point shownCentreOf(const World &world, ThingId thing);
/// The thing's own `points`, on the stage. Empty if it has none.
[[nodiscard]] Polygon pointsOf(const Thing &definition, Point position);
/// What conditions take \a thing to cover: its own `points`, else its frame's, else its box.
[[nodiscard]] Polygon areaOf(const World &world, ThingId thing);

} // namespace latchkey

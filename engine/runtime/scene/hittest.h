#pragma once

#include "scene/scene.h"

// The one hit test. A sprite is hit within its outline or, if it has none, where it draws something. Its
// grip says whether it is hit at all, and what it hides.
namespace latchkey {

/// The topmost thing at \a point, and none outside the stage. If nothing is there, the topmost picture within
/// \a reach of it that is not wholly covered.
[[nodiscard]] ThingId thingAt(const Scene &scene, const Pictures &pictures, Point point, double reach = 0);

/// A point near its middle at which \a thing is hit, or else any such point.
[[nodiscard]] std::optional<Point> pointOn(const Scene &scene, const Pictures &pictures, ThingId thing);

/// The outline or the box of \a sprite, as far as it lies on the stage. It may be empty.
[[nodiscard]] Polygon visibleOutline(const Sprite &sprite, Size stageSize);

/// The pixels of \a clip at which \a sprite would be hit if nothing covered it.
[[nodiscard]] Mask pixelsOf(const Sprite &sprite, const Pictures &pictures, const PixelBox &clip);

} // namespace latchkey

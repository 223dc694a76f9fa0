#pragma once

#include "play/world.h"

#include <QRectF>

/// A thing's place and look, kept within what QPainter can take whatever the story has computed.
namespace latchkey::placement {

[[nodiscard]] double coordinate(const World &world, ThingId thing, PropertyId property);
[[nodiscard]] QSizeF sizeOf(const World &world, ThingId thing);
/// With that of its layer.
[[nodiscard]] double opacityOf(const World &world, ThingId thing);
/// Before it is turned or scaled.
[[nodiscard]] QRectF rectangle(const World &world, ThingId thing);

} // namespace latchkey::placement

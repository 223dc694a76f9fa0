#pragma once

#include "media/swf/colortransform.h"
#include "media/swf/styles.h"

#include <QBrush>
#include <QRegion>

namespace latchkey::media::swf {

/// How much more than a plain fill \a fill costs for each pixel.
[[nodiscard]] qreal brushCost(const Fill &fill);

// These brushes work in pixels of the device. \a toDevice maps the shape's twips to them.

[[nodiscard]] QBrush gradientBrush(const Gradient &gradient, const QTransform &toDevice,
                                   const ColorTransform &colors);

/// The brush is valid only within \a area.
[[nodiscard]] QBrush bitmapBrush(const BitmapFill &fill, const QTransform &toDevice,
                                 const ColorTransform &colors, const QRect &area);

/// A region that contains every pixel of \a area where a brush from bitmapBrush() is not transparent.
[[nodiscard]] QRegion inkedRegion(const QBrush &brush, const QRect &area);

} // namespace latchkey::media::swf

#pragma once

#include "media/svg/document.h"

#include <QPainterPath>
#include <QTransform>

namespace latchkey::media::svg {

/// All numbers in \a text, whatever stands between them.
[[nodiscard]] QList<double> numbersIn(QStringView text);

/// \a number as the value of an attribute.
[[nodiscard]] QString spelled(double number);
[[nodiscard]] QString spelled(const QTransform &transform);

/// \a text in pixels, at 96 to the inch; none if it is no length. A percentage is one of \a whole.
[[nodiscard]] std::optional<double> toLength(QStringView text, double whole);

[[nodiscard]] QTransform transformOf(const Element &element);
/// Whether \a transform rotates or skews.
[[nodiscard]] bool rotates(const QTransform &transform);
/// How much \a transform magnifies on average.
[[nodiscard]] double scaleOf(const QTransform &transform);

/// Empty if it has none.
[[nodiscard]] QRectF viewBoxOf(const Element &element);
/// What percentages refer to within \a element, if they refer to \a outer around it.
[[nodiscard]] QSizeF viewportWithin(const Element &element, QSizeF outer);
/// How the view box of \a element is scaled into a viewport of \a size.
[[nodiscard]] QTransform viewBoxTransform(const Element &element, QSizeF size);

/// Its `x`, `y`, `width` and `height`, each of which defaults to that of \a fallback.
[[nodiscard]] QRectF rectOf(const Element &element, QSizeF viewport, const QRectF &fallback = {});

/// The outline of a path or a basic shape, with square corners and with arcs as polygons.
[[nodiscard]] QPainterPath outlineOf(const Element &element, QSizeF viewport);

} // namespace latchkey::media::svg

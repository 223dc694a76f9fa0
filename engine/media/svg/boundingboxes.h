#pragma once

#include "media/svg/ids.h"

#include <QRectF>

namespace latchkey::media::svg {

/// Measures elements in their own coordinates, without strokes, as `objectBoundingBox` units need it.
class BoundingBoxes
{
public:
    explicit BoundingBoxes(const Ids &ids)
        : m_ids(ids)
    {}

    /// Nothing if it holds text, a length in `em` or a viewport, whose extent is not known here. Throws
    /// Refusal.
    [[nodiscard]] std::optional<QRectF> of(const Element &element, QSizeF viewport, int depth = 0);

private:
    [[nodiscard]] std::optional<QRectF> measure(const Element &element, QSizeF viewport, int depth);
    [[nodiscard]] std::optional<QRectF> inParent(const Element &element, QSizeF viewport, int depth);

    const Ids &m_ids;
    QHash<const Element *, std::optional<QRectF>> m_known;
};

/// Leads from the unit square to \a box.
[[nodiscard]] QTransform unitsOf(const QRectF &box);

/// The `x`, `y`, `width` and `height` of a filter or a mask in user space. Its attribute \a units tells
/// whether they are fractions of \a box.
[[nodiscard]] QRectF regionOf(const Element &effect, QStringView units, const QRectF &box, QSizeF viewport);

void setRect(Element &element, const QRectF &rect);

} // namespace latchkey::media::svg

#pragma once

#include <QRectF>

class QTransform;

namespace latchkey::media::swf {

/// How much \a transform widens a stroke.
[[nodiscard]] qreal strokeScale(const QTransform &transform);

/// The room that something takes. Pens and filters are kept apart, since they do not scale as paths do.
struct Extent
{
    QRectF paths;
    qreal penReach = 0;
    qreal margin = 0; ///< In pixels of the stage, whatever the transform.

    void unite(const Extent &other);
    [[nodiscard]] Extent mapped(const QTransform &transform) const;

    /// All of it, once it is mapped to the stage.
    [[nodiscard]] QRectF rect() const;
};

[[nodiscard]] QRectF grown(const QRectF &rect, qreal margin);

} // namespace latchkey::media::swf

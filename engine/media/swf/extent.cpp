#include "media/swf/extent.h"

#include <QTransform>

#include <cmath>

namespace latchkey::media::swf {

qreal strokeScale(const QTransform &transform)
{
    return (std::hypot(transform.m11(), transform.m12()) + std::hypot(transform.m21(), transform.m22())) / 2;
}

void Extent::unite(const Extent &other)
{
    *this = {paths | other.paths, std::max(penReach, other.penReach), std::max(margin, other.margin)};
}

Extent Extent::mapped(const QTransform &transform) const
{
    return {paths.isNull() ? paths : transform.mapRect(paths), penReach * strokeScale(transform), margin};
}

QRectF Extent::rect() const
{
    return grown(paths, penReach + margin);
}

QRectF grown(const QRectF &rect, qreal margin)
{
    return rect.isNull() ? rect : rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace latchkey::media::swf

#pragma once

#include "media/svg/document.h"

#include <QRectF>

namespace latchkey::media::svg {

/// What a page costs librsvg to draw, in the unit of DrawingWork. The parts grow differently with the scale.
struct Estimate
{
    double fixed = 0;
    double byLength = 0;
    double byArea = 0;
    double byAreaSquared = 0;
    QSizeF largestSurface; ///< The page, or a pattern's tile that is larger.
    double thinnestTile = std::numeric_limits<double>::infinity(); ///< The shortest side of any.
    bool hasFilter = false;
    QRectF bounds; ///< Roughly, of all that is drawn.

    /// Without the fixed part.
    [[nodiscard]] double workAt(double scale) const;
};

/// Follows all references, as drawing would. Throws Refusal for too many objects, and for ones that lie too
/// deep or hold themselves.
[[nodiscard]] Estimate estimateDrawing(const Document &document, QSizeF page);

} // namespace latchkey::media::svg

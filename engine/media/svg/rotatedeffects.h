#pragma once

#include "media/svg/copier.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Gives each rotated or skewed element its own copy of a filter, and of a clip or a mask that is measured by
/// its bounding box. librsvg 2.54 takes that box on the page, where it is too large, and rotates the two
/// radii of a blur as if they were a vector.
///
/// Returns false if one of them cannot be drawn right even so.
[[nodiscard]] bool pinRotatedEffects(Element &root, QSizeF page, Copier &copier);

} // namespace latchkey::media::svg

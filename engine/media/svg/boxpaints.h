#pragma once

#include "media/svg/document.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Gives each rotated or skewed shape its own copy, in user space, of a gradient or pattern that is measured
/// by the shape's bounding box. librsvg 2.54 takes that box on the page, where it is too large.
void pinBoxPaints(Element &root, QSizeF page);

} // namespace latchkey::media::svg

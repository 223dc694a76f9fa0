#pragma once

#include "media/swf/filters.h"

class QImage;

namespace latchkey::media::swf {

/// \a image is premultiplied, and has \a zoom pixels for each of the stage.
void applyFilters(QImage &image, const Filters &filters, qreal zoom);

} // namespace latchkey::media::swf

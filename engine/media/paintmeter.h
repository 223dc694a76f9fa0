#pragma once

#include "media/drawingwork.h"

#include <functional>

class QPainter;

namespace latchkey::media {

/// Adds to \a work all that \a paint would draw.
void addPainting(DrawingWork &work, const std::function<void(QPainter &)> &paint);

} // namespace latchkey::media

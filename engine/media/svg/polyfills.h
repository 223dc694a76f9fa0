#pragma once

#include "media/svg/document.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Rewrites common things that librsvg 2.54 lacks in terms that it knows: drop shadows, text that places each
/// letter, baselines, strokes that do not scale, the paints of rotated shapes, clips within clips, and the
/// colour of the page.
void applyPolyfills(Document &document, QSizeF page);

} // namespace latchkey::media::svg

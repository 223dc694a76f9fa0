#pragma once

#include "media/svg/document.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Rewrites common things that librsvg 2.54 lacks in terms that it knows: drop shadows, text that places each
/// letter, baselines, strokes that do not scale, the paints and effects of rotated shapes, clips within
/// clips, and the colour of the page. Returns a warning for what it could only come close to. Throws Refusal.
[[nodiscard]] QStringList applyPolyfills(Document &document, QSizeF page);

} // namespace latchkey::media::svg

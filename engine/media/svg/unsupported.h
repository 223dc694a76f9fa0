#pragma once

#include "media/svg/document.h"

namespace latchkey::media::svg {

/// A sentence for each kind of thing in \a document that a browser or Inkscape draws, and librsvg does not.
[[nodiscard]] QStringList unsupportedIn(const Document &document);

} // namespace latchkey::media::svg

#pragma once

#include "media/svg/document.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// The size of the page in pixels, which is then written into the root. A page that states none takes that of
/// its view box, or else that of its content. Throws Refusal.
[[nodiscard]] QSizeF settlePage(Document &document);

} // namespace latchkey::media::svg

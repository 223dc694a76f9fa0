#pragma once

#include "media/svg/document.h"

namespace latchkey::media::svg {

/// Fills in Element::matched. It serves estimates and warnings, since librsvg does its own matching, and so
/// looks only at the type, classes and id that a selector ends in. Throws Refusal if there are too many.
void matchRules(Document &document);

} // namespace latchkey::media::svg

#pragma once

#include "media/svg/copier.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Replaces a `<use>` by a group with a copy, where a polyfill must know how that one instance is transformed
/// or what it inherits.
/// Returns false if one of them has to stay.
[[nodiscard]] bool inlineUses(Element &root, QSizeF page, Copier &copier);

} // namespace latchkey::media::svg

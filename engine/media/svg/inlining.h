#pragma once

#include "media/svg/copybudget.h"

#include <QSizeF>

namespace latchkey::media::svg {

/// Replaces a `<use>` by a group with a copy, where a polyfill must know how that one instance is transformed
/// or what it inherits.
void inlineUses(Element &root, QSizeF page, CopyBudget &budget);

} // namespace latchkey::media::svg

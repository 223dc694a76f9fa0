#pragma once

#include "format/compile/translator.h"
#include "format/tree/document.h"

#include <unordered_map>

namespace latchkey {

using TextPlaces = std::unordered_map<const Written *, TextPlace>;

/// The place of each text and paragraph in \a document that a player may read. Equal texts have different
/// paths.
[[nodiscard]] TextPlaces textPlacesOf(const Document &document);

/// Whether the place at \a path is \a outer, or lies in it.
[[nodiscard]] bool liesIn(const QString &path, const QString &outer);

} // namespace latchkey

#pragma once

#include "format/tree/document.h"
#include "model/outline.h"

// Saves hold what these compute. A change to them makes those saves match a story less well.

namespace latchkey {

/// Of \a element without its children. It is the same in XML and in the script syntax.
[[nodiscard]] Fingerprint fingerprintOf(const Node &element);

/// Extends \a whole by what follows it.
void append(Fingerprint &whole, const Fingerprint &next);

/// Of all that a player may read, as the author wrote it.
[[nodiscard]] Sketch sketchOfTexts(const Document &document);

/// \a name without its folders.
[[nodiscard]] QString withoutFolders(const QString &name);

} // namespace latchkey

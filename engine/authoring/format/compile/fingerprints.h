#pragma once

#include "format/tree/document.h"
#include "model/outline.h"

// Fingerprints are stored in saves. If their computation changes, older saves match an edited story less
// well.

namespace latchkey {

/// The fingerprint of \a element without its children. It is the same in XML and in the script syntax.
[[nodiscard]] Fingerprint fingerprintOf(const Node &element);

/// Extends \a whole by what follows it.
void append(Fingerprint &whole, const Fingerprint &next);

/// A sketch of all texts that a player may read, as the author wrote them.
[[nodiscard]] Sketch sketchOfTexts(const Document &document);

/// \a name without its folders.
[[nodiscard]] QString withoutFolders(const QString &name);

} // namespace latchkey

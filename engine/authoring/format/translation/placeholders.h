#pragma once

#include <QString>

namespace latchkey {

/// Why \a translation cannot stand for \a source: it loses, adds or misspells a `${...}`. Empty if it can.
[[nodiscard]] QString placeholderFault(const QString &source, const QString &translation);

/// \a translation of \a before, with the names in its `${...}` changed as they are in \a after.
[[nodiscard]] QString withRenamedPlaceholders(const QString &translation, const QString &before,
                                              const QString &after);

} // namespace latchkey

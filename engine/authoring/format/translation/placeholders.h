#pragma once

#include "format/compile/translator.h"

// The `${...}` of texts and their translations.

namespace latchkey {

/// Why \a translation cannot stand for the text of \a use: it loses, adds or misspells a `${...}`. Empty if
/// it can. It may add conditions of its own, and leave out those that only choose between quoted texts. A
/// plural form may also leave out the expression \a number.
[[nodiscard]] QString placeholderFault(const TextUse &use, const QString &translation,
                                       const QString &number = {});

/// The expression in the text's first `${...}` that shows a number, which chooses among plural forms. Empty
/// if there is none, or if it may differ each time it is computed.
[[nodiscard]] QString firstNumber(const TextUse &use);

/// \a form with the expression \a number in place of Linguist's `%n`.
[[nodiscard]] QString withNumber(const QString &form, const QString &number);

/// \a translation of \a before, with the names in its `${...}` changed as they are in \a after.
[[nodiscard]] QString withRenamedPlaceholders(const QString &translation, const QString &before,
                                              const QString &after);

} // namespace latchkey

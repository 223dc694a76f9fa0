#pragma once

#include <QScopedValueRollback>
#include <QStringList>

namespace latchkey {

/// The languages that the program's own texts come in, such as "de" and "en".
[[nodiscard]] QStringList appLanguages();

/// Makes \a language, or the system's if it is empty, that of the program's and Qt's texts and of QLocale().
void installAppLanguage(const QString &language);

/// Makes those texts English on this thread, for as long as the result lives.
[[nodiscard]] QScopedValueRollback<bool> suspendAppLanguage();

} // namespace latchkey

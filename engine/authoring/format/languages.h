#pragma once

#include <QScopedValueRollback>
#include <QStringList>

#include <optional>

namespace latchkey {

/// The languages that the program's own texts come in, such as "de" and "en".
[[nodiscard]] QStringList appLanguages();

/// Whether \a code names a language, as "de" and "pt_BR" do.
[[nodiscard]] bool isLanguageCode(const QString &code);

/// \a language alone or, if it is empty, all of the system's languages, the preferred first.
[[nodiscard]] QStringList wantedLanguages(const QString &language);

/// The position in \a offered of what is nearest to the first of \a wanted that has a match. In order: the
/// same code; the same language in the same script, first for the same region and then for none; the language
/// alone. So "zh_HK" gets "zh_TW", and never "zh_CN".
[[nodiscard]] std::optional<qsizetype> nearestLanguage(const QStringList &wanted, const QStringList &offered);

/// Makes \a language, or the system's if it is empty, that of the program's and Qt's texts and of QLocale().
void installAppLanguage(const QString &language);

/// Makes those texts English on this thread, for as long as the result lives.
[[nodiscard]] QScopedValueRollback<bool> suspendAppLanguage();

} // namespace latchkey

#pragma once

#include <QStringList>

namespace latchkey::media::svg {

struct Declaration
{
    QString name;
    QString value;
    bool isImportant = false;
};

using Declarations = QList<Declaration>;

struct Rule
{
    QString selector; ///< One of a list.
    Declarations declarations;
};

struct StyleSheet
{
    QStringList imports; ///< The addresses of the sheets that come before this one.
    QList<Rule> rules;
    QStringList skipped; ///< The names of the at-rules that were left out, such as `@font-face`.
};

[[nodiscard]] Declarations readDeclarations(QStringView text);
/// Adds the rules in \a text to \a sheet.
void readStyleSheet(QStringView text, StyleSheet &sheet);

[[nodiscard]] QString toText(const Declarations &declarations);

/// The address in each `url()` of \a value.
[[nodiscard]] QStringList urlsIn(const QString &value);

} // namespace latchkey::media::svg

#pragma once

#include <QStringList>

namespace latchkey {

/// The plural forms of a language, in the order in which Qt Linguist asks for them.
class PluralRule
{
public:
    /// \a language is a code such as "pl" or "pt_BR". One that Linguist does not know counts as English does.
    explicit PluralRule(const QString &language);

    [[nodiscard]] qsizetype formCount() const { return m_conditions.size() + 1; }
    /// An expression for the position of the form that the expression \a number takes. Its sign does not
    /// count, and a fraction takes the last form.
    [[nodiscard]] QString formIndex(const QString &number) const;

private:
    QList<QStringView> m_conditions; ///< On a whole number `#`, for each form but the last.
};

} // namespace latchkey

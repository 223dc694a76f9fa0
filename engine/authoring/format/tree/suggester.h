#pragma once

#include <QStringList>

namespace latchkey {

/// Finds the name that a near miss was meant to be, in a time that hardly grows with the number of names.
class Suggester
{
public:
    Suggester() = default;
    explicit Suggester(const QStringList &names);

    /// Empty if none is near.
    [[nodiscard]] QString nearest(const QString &miss) const;

    /// \a message, with "did you mean" if a name is near \a miss.
    [[nodiscard]] QString amend(const QString &message, const QString &miss) const;

private:
    using Entry = std::pair<QString, QString>; ///< Sort key and name.

    std::vector<Entry> m_byStart;
    std::vector<Entry> m_byEnd;
};

} // namespace latchkey

#pragma once

#include <QStringList>

#include <map>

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

/// A Suggester for each of several sets of names. Each is built at its first use, since most are never
/// needed.
template <typename Key>
class SuggesterCache
{
public:
    /// \a listNames gives a QStringList. It is called only if \a key is new.
    template <typename ListNames>
    [[nodiscard]] const Suggester &get(const Key &key, ListNames listNames)
    {
        const auto [entry, isNew] = m_suggesters.try_emplace(key);
        if (isNew)
            entry->second = Suggester(listNames());
        return entry->second;
    }

private:
    std::map<Key, Suggester> m_suggesters;
};

} // namespace latchkey

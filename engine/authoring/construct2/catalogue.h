#pragma once

#include "construct2/read/project.h"

#include <QHash>

namespace latchkey::construct2 {

/// Hands out names, each only once in any letter case.
class NamePool
{
public:
    explicit NamePool(const QStringList &reserved = {});

    /// \a wanted, with a number after it if need be.
    [[nodiscard]] QString take(const QString &wanted);

private:
    QHash<QString, int> m_uses;
};

/// The letters and digits of \a text, as one word in camel case.
[[nodiscard]] QString wordOf(const QString &text, bool capital = false);

/// The prefix for the ids of the states that belong to \a behaviour.
[[nodiscard]] QString stateStem(const QString &behaviour);

/// What the parts of a project are called in the story. An export has lost the names of its objects, so they
/// are recovered from their pictures and texts.
class Catalogue
{
public:
    struct InstanceVariable
    {
        QString id;
        Type type = Type::Number;
    };

    struct Kind
    {
        QString id;                      ///< Empty for a type that has no prototype.
        QString collection;              ///< The character's id, for an array or a dictionary.
        const Instance *model = nullptr; ///< The type's first instance in the file, which new instances copy.
        std::vector<InstanceVariable> variables;
    };

    explicit Catalogue(const Project &project);

    [[nodiscard]] const Kind &kind(int type) const { return m_kinds[type]; }
    /// The types of arrays and dictionaries that have exactly one instance.
    [[nodiscard]] const std::vector<int> &collections() const { return m_collections; }
    /// These are empty if the project has nothing of that name, in any letter case.
    [[nodiscard]] QString location(const QString &layout) const
    {
        return m_locations.value(layout.toCaseFolded());
    }
    [[nodiscard]] QString sheet(const QString &name) const { return m_sheets.value(name.toCaseFolded()); }
    [[nodiscard]] QString group(const QString &name) const { return m_groups.value(name.toCaseFolded()); }
    /// The id of a layout, sheet or group of the project. It is unique even if two of them share a name.
    [[nodiscard]] QString idOf(const void *part) const { return m_ids.value(part); }

    /// The sheet that does what Construct's behaviours and collections do.
    static constexpr QStringView supportSheet = u"construct";
    /// The invisible character whose states hold Construct's internal values, such as the next uid.
    static constexpr QStringView gameCharacter = u"game";

private:
    void nameTypes(const Project &project);
    void nameCollections(const Project &project, NamePool &pool);
    void nameVariables(const Project &project, int type);
    void nameGroups(const std::vector<Event> &events, NamePool &pool);
    void name(const void *part, const QString &name, NamePool &pool, QHash<QString, QString> &index);

    std::vector<Kind> m_kinds;
    std::vector<int> m_collections;
    QHash<QString, QString> m_locations;
    QHash<QString, QString> m_sheets;
    QHash<QString, QString> m_groups;
    QHash<const void *, QString> m_ids;
};

} // namespace latchkey::construct2

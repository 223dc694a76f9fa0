#include "construct2/events/entries.h"

#include <QHash>
#include <QStringList>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

QHash<QString, const Translation *> indexOf(Role role)
{
    QHash<QString, const Translation *> index;
    for (const Translation &row : translations(role)) {
        for (const QString &name : QString::fromLatin1(row.names).split(u' '))
            index.insert(name, &row);
    }
    return index;
}

} // namespace

std::span<const Translation> translations(Role role)
{
    const std::array tables{conditionTable(), actionTable(), expressionTable()};
    return tables[static_cast<std::size_t>(role)];
}

const Translation *translationOf(Role role, const QString &name, bool hasCommonEntries)
{
    static const std::array indexes{indexOf(Role::Condition), indexOf(Role::Action),
                                    indexOf(Role::Expression)};
    const auto &index = indexes[static_cast<std::size_t>(role)];
    return index.value(name, hasCommonEntries ? index.value(u"*."_s + name.section(u'.', 1)) : nullptr);
}

} // namespace latchkey::construct2

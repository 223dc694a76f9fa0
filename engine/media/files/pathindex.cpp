#include "media/files/pathindex.h"

#include "media/files/names.h"

namespace latchkey {

PathIndex::PathIndex(const QStringList &paths)
{
    for (const QString &path : paths)
        m_spellings[foldedName(path)].append(path);
}

Result<QString> PathIndex::find(const QString &name) const
{
    return cleanName(name).and_then([&](const QString &wanted) -> Result<QString> {
        const QStringList spellings = m_spellings.value(foldedName(wanted));
        if (spellings.isEmpty())
            return failure(missingFileMessage(name));
        return closestSpelling(spellings, wanted);
    });
}

QStringList PathIndex::list(const QString &name) const
{
    const Result<QString> folder = cleanName(name);
    if (!folder)
        return {};
    const QString prefix = folder->isEmpty() ? QString() : foldedName(*folder) + u'/';
    QStringList paths;
    for (const auto &[folded, spellings] : m_spellings.asKeyValueRange()) {
        if (folded.startsWith(prefix) && !isHidden(folded))
            paths += spellings;
    }
    paths.sort();
    return paths;
}

} // namespace latchkey

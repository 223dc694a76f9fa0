#pragma once

#include "media/files/result.h"

#include <QHash>
#include <QStringList>

namespace latchkey {

/// A fixed set of paths, found by name as Files describes it.
class PathIndex
{
public:
    explicit PathIndex(const QStringList &paths);

    [[nodiscard]] Result<QString> find(const QString &name) const;
    [[nodiscard]] QStringList list(const QString &name) const;

private:
    QHash<QString, QStringList> m_spellings; ///< By folded path.
};

} // namespace latchkey

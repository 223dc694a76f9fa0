#pragma once

#include "construct2/assets.h"

#include <map>
#include <set>

namespace latchkey::construct2 {

/// What the parts of the importer share.
struct Conversion
{
    Conversion(const Project &project, const Files &files)
        : project(project)
        , catalogue(project)
        , assets(files)
    {}

    /// Counts a use of what a story cannot do, and gives the comment that marks its place.
    [[nodiscard]] QString lacks(const QString &name)
    {
        ++unsupported[name];
        return QStringLiteral("unsupported: ") + name;
    }

    const Project &project;
    const Catalogue catalogue;
    Assets assets;
    QMap<QString, int> unsupported;

    // What the sheets need of the prototypes.
    std::set<int> typesWithUid;
    std::map<int, std::set<QString>> timers; ///< By type, how their states begin.
    std::set<QString> keeperStates;
};

} // namespace latchkey::construct2

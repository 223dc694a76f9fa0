#pragma once

#include "construct2/objects/typography.h"

#include <QRegularExpression>

#include <set>

namespace latchkey::construct2 {

/// What the parts of the importer share.
struct Conversion
{
    /// Names, by the index of an object type.
    using Needs = QHash<int, std::set<QString>>;

    Conversion(const Project &project, const Files &files)
        : project(project)
        , catalogue(project)
        , assets(files)
        , typography(project, assets)
    {}

    /// Counts a use of an unsupported feature, and returns the XML comment that marks its place in the story.
    [[nodiscard]] QString lacks(const QString &name)
    {
        ++unsupported[name];
        return QStringLiteral("unsupported: ") + name;
    }

    /// What the sheets need of \a type itself, and through its families.
    [[nodiscard]] std::set<QString> needsOf(int type, const Needs &needs) const
    {
        std::set<QString> all = needs.value(type);
        for (const int family : project.types[type].families)
            all.merge(needs.value(family));
        return all;
    }

    /// Notes each `game.STATE` that \a pattern uses.
    void noteGameStates(QStringView pattern)
    {
        static const QRegularExpression state(QStringLiteral(R"(\bgame\.(\w+))"));
        for (const QRegularExpressionMatch &match : state.globalMatch(pattern.toString()))
            gameStates.insert(match.captured(1));
    }

    /// XML that fires one of Construct's triggers by calling \a function. It is empty if no event waits for
    /// the trigger, because `check` warns of a call that nothing answers. Use it after writeSheets().
    [[nodiscard]] QString triggerCall(const QString &function) const
    {
        return awaited.contains(function) ? QStringLiteral("<callFunction>%1</callFunction>").arg(function)
                                          : QString();
    }

    const Project &project;
    const Catalogue catalogue;
    Assets assets;
    const Typography typography;
    QMap<QString, int> unsupported;

    // What the sheets need of the rest of the story.
    Needs states; ///< Extra states: the uid, and temporaries for the parameters of actions.
    Needs timers; ///< The prefixes of the states of each timer.
    std::set<int> usedTypes;
    std::set<QString> gameStates;
    std::set<QString> awaited; ///< The `name` of each trigger, such as a function's.
    std::set<int> keys;        ///< The codes that triggers wait for.
    std::set<int> heldKeys;    ///< The codes that "key is down" conditions test.
};

} // namespace latchkey::construct2

#pragma once

#include "construct2/importer.h"
#include "media/files/memoryfiles.h"
#include "support/smallexport.h"
#include "support/stories.h"

// Spells the events of the small export, by the names that Construct gives their parts.

namespace latchkey::test {

using namespace Qt::StringLiterals;

inline QString entry(const char *form, const char *part, int type, const QString &name,
                     const QString &parameters)
{
    const QString owner = name.section(u'.', 0, 0);
    const bool ofBehaviour = QStringList{"Timer", "Fade",      "Flash", "Bullet", "Rotate",
                                         "Sin",   "DragnDrop", "Pin",   "Anchor", "scrollto"}
                                 .contains(owner);
    const QString ref = (ofBehaviour ? "#behaviors." : "#") + owner + part + name.section(u'.', 1);
    return QString(form).arg(QString::number(type), ref, ofBehaviour ? '"' + owner + '"' : u"null"_s,
                             parameters);
}

inline QString cnd(int type, const QString &name, const QString &parameters = {})
{
    return entry("[%1,%2,%3,0,false,false,false,1,false,[%4]]", ".cnds.", type, name, parameters);
}

inline QString inverted(QString condition)
{
    return condition.replace(",0,false,false,", ",0,false,true,");
}

inline QString act(int type, const QString &name, const QString &parameters = {})
{
    return entry("[%1,%2,%3,1,false,[%4]]", ".acts.", type, name, parameters);
}

inline QString exp(int type, const QString &name, const QString &arguments = {})
{
    const QString term = entry("[22,%1,%3,%2,false,null,[%4]]", ".exps.", type, name, arguments);
    return type < 0 ? QString(term)
                          .replace("[22,-1,null,", "[19,")
                          .replace(QRegularExpression("^(.19,[^,]*),false,null"), "\\1")
                    : QString(term).replace(QRegularExpression("^.22,(\\d+),null"), "[20,\\1");
}

inline QString block(const QStringList &conditions, const QStringList &actions,
                     const QStringList &children = {}, bool any = false)
{
    return u"[0,null,%1,null,1,[%2],[%3],[%4]]"_s.arg(any ? "true" : "false", conditions.join(u','),
                                                      actions.join(u','), children.join(u','));
}

inline QString atStart(const QStringList &actions, const QStringList &children = {})
{
    return block({cnd(-1, "System.OnLayoutStart")}, actions, children);
}

/// Appends the value of \a term, and a bar, to the variable "2nd".
inline QString note(const QString &term)
{
    return act(-1, "System.AddVar", R"([11,"2nd"],[7,[10,[10,[2,""],)" + term + R"(],[2,"|"]]])");
}

inline QString clickOnDoor()
{
    return cnd(2, "Mouse.OnObjectClicked", "[3,0],[3,0],[4,0]");
}

inline construct2::Imported imported(const QString &events)
{
    const Result<construct2::Imported> result = construct2::importExport(MemoryFiles(smallExport(events)));
    if (!result)
        qFatal("%s", qPrintable(result.error()));
    return *result;
}

/// Of projectWithInputs(), with further \a files.
inline construct2::Imported importedWithInputs(const QString &events, QHash<QString, QByteArray> files = {})
{
    files.insert(smallExport(events, projectWithInputs()));
    for (const char *name : {"piece-sheet0", "badge-sheet0", "plain-sheet0"})
        files[u"images/%1.png"_s.arg(name)] = spriteSheet();
    return construct2::importExport(MemoryFiles(files)).value();
}

inline StoryPtr load(const construct2::Imported &story)
{
    return storyFrom(story.files["story.xml"], {story.files.keyValueBegin(), story.files.keyValueEnd()});
}

} // namespace latchkey::test

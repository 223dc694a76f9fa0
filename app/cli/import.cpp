#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "construct2/importer.h"
#include "media/files/folderfiles.h"

#include <QFileInfo>
#include <QJsonArray>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

QJsonObject reportAsJson(const construct2::Imported &story)
{
    QJsonArray unsupported;
    for (const auto &[name, uses] : story.unsupported.asKeyValueRange())
        unsupported.append(QJsonObject{{u"name"_s, name}, {u"uses"_s, uses}});
    return {{u"census"_s, story.census}, {u"unsupported"_s, unsupported}};
}

QString reportAsText(const construct2::Imported &story, const QString &folder)
{
    QStringList lines{Tr::tr("The story is in \"%1\".").arg(folder)};
    if (!story.unsupported.isEmpty())
        lines += Tr::tr("It lacks the following, each marked where it stood. The numbers are uses.");
    for (const auto &[name, uses] : story.unsupported.asKeyValueRange())
        lines += u"%1  %2"_s.arg(uses, 6).arg(name);
    return printable(lines.join(u'\n') + u'\n');
}

} // namespace

Status importGame(Invocation &invocation)
{
    const QString folder = invocation.parse({outputOption(), jsonOption(), forceOption()}).front();
    const QString output = invocation.required(outputOption());
    if (!QFileInfo(folder).isDir())
        fail(Tr::tr("'%1' is not a folder; name the one that holds the export's data.js").arg(folder));

    const construct2::Imported story = orFail(construct2::importExport(FolderFiles(folder)));
    orFail(construct2::writeStory(story, output, overwriteAsAsked(invocation)));
    for (const QString &fault : story.faults)
        printNotice(printable(Tr::tr("warning: %1").arg(fault)) + u'\n');
    if (invocation.isSet(jsonOption()))
        printResult(reportAsJson(story));
    else
        printResult(reportAsText(story, output));
    return Status::Fine;
}

} // namespace latchkey::cli

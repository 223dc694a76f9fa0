#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "export/web/sitewriter.h"

#include <QMutex>
#include <QProcess>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

/// Prints a line for each tenth of the work.
ExportProgress printedProgress()
{
    return [](qsizetype done, qsizetype all) {
        static QMutex mutex;
        const QMutexLocker lock(&mutex);
        if (done * 10 / all != (done - 1) * 10 / all)
            printNotice(Tr::tr("Pictures and sounds converted: %1 of %2").arg(done).arg(all) + u'\n');
        return true;
    };
}

/// The server ends when this program does, since its standard input is a pipe from here.
void serve(const QString &path)
{
    QProcess server;
    server.start(QCoreApplication::applicationDirPath() + u"/../lib/latchkey/server"_s, {path});
    if (!server.waitForReadyRead())
        fail(Tr::tr("the server did not start: %1")
                 .arg(QString::fromLocal8Bit(server.readAllStandardError()).trimmed() + u' '
                      + server.errorString()));
    printResult(QString::fromLatin1(server.readAllStandardOutput()));
    printNotice(Tr::tr("Open this address in a browser. Ctrl+C stops the server.") + u'\n');
    server.waitForFinished(-1);
}

} // namespace

Status exportStory(Invocation &invocation)
{
    const QCommandLineOption serveOption(u"serve"_s,
                                         Tr::tr("Then serves the result to this computer, to try it."));
    const QString path = invocation.parse({outputOption(), forceOption(), serveOption}).front();
    const QString output = invocation.required(outputOption());
    const StoryPtr story = loadPlayable(path);
    if (!invocation.isSet(forceOption()) && !isFreeForExport(output))
        fail(Tr::tr("'%1' exists, and is not an earlier export; --force writes there all the same")
                 .arg(output));

    const StoryContents contents = contentsToShip(*story);
    printDiagnostics(contents.findings);
    if (hasErrors(story->diagnostics) || hasErrors(contents.findings)) {
        printNotice(Tr::tr("The story has errors, so it is not exported.") + u'\n');
        return Status::Flawed;
    }

    const WebSite site = orFail(buildSite(*story, contents, printedProgress()));
    for (const QString &warning : site.warnings)
        printWarning(path, warning);
    orFail(writeSite(site, output));
    printList(Tr::tr("These files are exported on a guess, since they fit a name that the story computes:"),
              {contents.guessed.begin(), contents.guessed.end()});

    if (invocation.isSet(serveOption))
        serve(output);
    return Status::Fine;
}

} // namespace latchkey::cli

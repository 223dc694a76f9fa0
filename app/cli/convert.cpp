#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "cli/tr.h"
#include "export/contents.h"
#include "format/script/scriptreader.h"
#include "format/tree/shape.h"
#include "format/write/conversion.h"

#include <QDir>

#include <algorithm>

namespace latchkey::cli {

namespace {

void refuseToOverwrite(const LoadedStory &story, const QString &output)
{
    const auto isOutput = [&](const Source &source) { return isSameFile(source.displayPath(), output); };
    if (std::ranges::any_of(story.document.sources, isOutput))
        fail(Tr::tr("'%1' is part of the story that is being converted; choose another name").arg(output));
}

/// The files that the converted story still needs: all but the scripts that were inlined into it.
QStringList companionsOf(const LoadedStory &story)
{
    const Document &document = story.document;
    const bool prototypesMayImport =
        std::ranges::any_of(document.prototypeFiles, [&](const Document::PrototypeFile &file) {
            return isScriptPath(document.sources[file.root.span.file].path());
        });
    QStringList paths = contentsOf(story).paths();
    paths.removeIf([&](const QString &path) {
        return path == story.file.mainPath || (isScriptPath(path) && !prototypesMayImport);
    });
    return paths;
}

/// Leaves alone whatever is in \a folder already.
void copyCompanions(const LoadedStory &story, const QDir &folder)
{
    int copied = 0;
    for (const QString &path : companionsOf(story)) {
        const QString copy = folder.filePath(path);
        const QByteArray content = orFail(story.file.files->read(path));
        if (!QFileInfo::exists(copy)) {
            orFail(makeFolder(QFileInfo(copy).path()));
            orFail(writeFile(copy, content));
            ++copied;
        } else if (readFile(copy) != content) {
            printWarning(copy, Tr::tr("this file differs from the story's own, and is left as it is"));
        }
    }
    if (copied > 0)
        printNotice(
            Tr::tr("Files of the story copied to %1: %2\n").arg(folder.path(), QString::number(copied)));
}

bool hasShapeFaults(const Document &document)
{
    Diagnostics faults(document.sources);
    std::ignore = checkShape(document.root, faults);
    return !faults.take().empty();
}

} // namespace

Status convert(Invocation &invocation)
{
    const QString path = invocation.parse({outputOption(), forceOption()}).front();
    const QFileInfo output(invocation.required(outputOption()));
    const bool toScript = isScriptPath(output.fileName());
    if (!toScript && output.suffix().toLower() != u"xml")
        fail(Tr::tr("the output's name must end in .xml or .story, unlike '%1'").arg(output.filePath()));

    const StoryPtr story = loadPlayable(path);
    refuseToOverwrite(*story, output.filePath());
    const QString text = orFail(convertStory(story->file, output.fileName()));
    orFail(makeFolder(output.path()));
    writeOutput(invocation, output.filePath(), text.toUtf8());
    if (toScript && hasShapeFaults(story->document))
        printWarning(output.filePath(),
                     Tr::tr("whatever is unknown or ignored in the story is kept as a comment"));
    if (story->file.packed || output.dir() != QFileInfo(story->file.origin).dir())
        copyCompanions(*story, output.dir());
    return hasErrors(story->diagnostics) ? Status::Flawed : Status::Fine;
}

} // namespace latchkey::cli

#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "cli/tr.h"
#include "export/contents.h"
#include "export/storypack.h"

namespace latchkey::cli {

namespace {

bool isEarlierPackOf(const LoadedStory &story, const QString &path)
{
    const Result<StoryFile> file = StoryFile::open(path);
    return file && file->packed && !isSameFile(path, story.file.origin)
           && isSameStory(*loadStory(*file), story);
}

} // namespace

Status pack(Invocation &invocation)
{
    const QString path = invocation.parse({outputOption(), forceOption()}).front();
    const QString output = invocation.required(outputOption());
    if (!output.endsWith(u".latchkey", Qt::CaseInsensitive))
        fail(Tr::tr("a pack's name must end in .latchkey, unlike '%1'").arg(output));

    const StoryPtr story = loadPlayable(path);
    orFail(
        checkOverwrite(invocation, output, [&](const QString &old) { return isEarlierPackOf(*story, old); }));
    const StoryContents contents = contentsToShip(*story);
    printDiagnostics(contents.findings);
    if (hasErrors(contents.findings)) {
        printNotice(Tr::tr("No pack is written until these errors are mended.") + u'\n');
        return Status::Flawed;
    }
    orFail(packStory(story->file, contents.paths(), output));
    printList(Tr::tr("These files are packed on a guess, since they fit a name that the story computes:"),
              {contents.guessed.begin(), contents.guessed.end()});
    return hasErrors(story->diagnostics) ? Status::Flawed : Status::Fine;
}

} // namespace latchkey::cli

#include "cli/subcommands.h"

#include "cli/tr.h"
#include "format/storypack.h"

namespace latchkey::cli {

Status pack(Invocation &invocation)
{
    const QString path = invocation.parse({outputOption()}).front();
    const QString output = invocation.required(outputOption());
    if (!output.endsWith(u".latchkey", Qt::CaseInsensitive))
        fail(Tr::tr("a pack's name must end in .latchkey, unlike '%1'").arg(output));

    const StoryPtr story = loadPlayable(path);
    Diagnostics missing(story->document.sources);
    for (const CrossReference::FileUse &use : story->crossReference.files) {
        if (const Result<QString> found = story->file.files->find(use.name); !found)
            missing.warning(use.span, found.error());
    }
    printDiagnostics(missing.take());
    orFail(packStory(*story, output));
    return hasErrors(story->diagnostics) ? Status::Flawed : Status::Fine;
}

} // namespace latchkey::cli

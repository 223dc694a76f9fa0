#include "cli/subcommands.h"

namespace latchkey::cli {

Status check(Invocation &invocation)
{
    const StoryPtr story = loadStory(orFail(StoryFile::open(invocation.parse({}).front())));
    for (const Diagnostic &diagnostic : story->diagnostics)
        printResult(diagnostic.toString() + u'\n');
    if (!story->isPlayable())
        return Status::Unusable;
    return hasErrors(story->diagnostics) ? Status::Flawed : Status::Fine;
}

} // namespace latchkey::cli

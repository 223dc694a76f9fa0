#include "cli/subcommands.h"

#include "editor/window/editorwindow.h"
#include "editor/window/storychoice.h"

namespace latchkey::cli {

Status editStory(Invocation &invocation)
{
    const QStringList paths = invocation.parse({}, 0, 1);
    const std::optional<StoryFile> story =
        paths.isEmpty() ? editor::askForAnyStory() : orFail(editor::openForEditing(paths.front()));
    if (story)
        editor::runEditor(*story);
    return Status::Fine;
}

} // namespace latchkey::cli

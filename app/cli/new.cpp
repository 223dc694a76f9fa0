#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "editor/project/starter.h"

namespace latchkey::cli {

Status newStory(Invocation &invocation)
{
    const QString folder = invocation.parse({forceOption()}).front();
    orFail(editor::writeStarterStory(folder, overwriteAsAsked(invocation)));
    printNotice(Tr::tr("A new story is in '%1'. 'latchkey edit' opens it.").arg(printable(folder)) + u'\n');
    return Status::Fine;
}

} // namespace latchkey::cli

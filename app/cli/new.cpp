#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "editor/project/starter.h"

namespace latchkey::cli {

Status newStory(Invocation &invocation)
{
    const QCommandLineOption walkingOption(QStringLiteral("walking"),
                                           Tr::tr("Starts a story with a hero who walks."));
    const QString folder = invocation.parse({walkingOption, forceOption()}).front();
    const editor::Starter kind =
        invocation.isSet(walkingOption) ? editor::Starter::Walking : editor::Starter::FirstPerson;
    orFail(editor::writeStarterStory(folder, kind, overwriteAsAsked(invocation)));
    printNotice(Tr::tr("A new story is in '%1'. 'latchkey edit' opens it.").arg(printable(folder)) + u'\n');
    return Status::Fine;
}

} // namespace latchkey::cli

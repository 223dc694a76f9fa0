#include "cli/subcommands.h"

#include "files/diskfile.h"
#include "format/schema.h"

namespace latchkey::cli {

Status schema(Invocation &invocation)
{
    invocation.parse({outputOption()}, 0, 0);
    if (invocation.isSet(outputOption()))
        orFail(writeFile(invocation.required(outputOption()), storySchema()));
    else
        printResult(QString::fromUtf8(storySchema()));
    return Status::Fine;
}

} // namespace latchkey::cli

#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "format/schema.h"

namespace latchkey::cli {

Status schema(Invocation &invocation)
{
    invocation.parse({outputOption(), forceOption()}, 0, 0);
    const auto isSchema = [](const QString &path) {
        return headOf(path).contains("Written by 'latchkey schema'. -->") && rootElementOf(path) == u"schema";
    };
    if (invocation.isSet(outputOption()))
        writeOutput(invocation, invocation.required(outputOption()), storySchema(), isSchema);
    else
        printResult(QString::fromUtf8(storySchema()));
    return Status::Fine;
}

} // namespace latchkey::cli

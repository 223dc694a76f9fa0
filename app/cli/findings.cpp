#include "cli/findings.h"

#include "cli/invocation.h"
#include "format/tree/snippet.h"

#include <unistd.h>

namespace latchkey::cli {

void printFindings(const std::vector<Diagnostic> &diagnostics, const Sources &sources)
{
    const bool toTerminal = isatty(STDOUT_FILENO) != 0;
    const Colour colour =
        qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb" ? Colour::On : Colour::Off;
    QString text;
    for (const Diagnostic &diagnostic : diagnostics)
        text += (toTerminal ? withSnippet(diagnostic, sources, colour) : diagnostic.toString()) + u'\n';
    printResult(text);
}

} // namespace latchkey::cli

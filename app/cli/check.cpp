#include "cli/subcommands.h"

#include "cli/application.h"
#include "cli/tr.h"
#include "lint/lint.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <unistd.h>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

QJsonObject asJson(const Diagnostic &diagnostic)
{
    QJsonObject object{{u"file"_s, diagnostic.file},
                       {u"line"_s, diagnostic.line},
                       {u"column"_s, diagnostic.column},
                       {u"length"_s, diagnostic.span.length()},
                       {u"severity"_s, diagnostic.severityName()},
                       {u"message"_s, diagnostic.message}};
    if (!diagnostic.notes.isEmpty())
        object[u"notes"] = QJsonArray::fromStringList(diagnostic.notes);
    return object;
}

} // namespace

Status check(Invocation &invocation)
{
    const StoryPtr story = loadStory(orFail(StoryFile::open(invocation.parse({jsonOption()}).front())));
    Application::prepareToDraw(*story);
    const std::vector<Diagnostic> diagnostics = lint(*story);
    const qint64 errors = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
    const qint64 warnings = std::ssize(diagnostics) - errors;

    if (invocation.isSet(jsonOption())) {
        QJsonArray list;
        for (const Diagnostic &diagnostic : diagnostics)
            list += asJson(diagnostic);
        printResult(QJsonObject{{u"diagnostics"_s, list}, {u"errors"_s, errors}, {u"warnings"_s, warnings}});
    } else {
        printFindings(diagnostics, story->document.sources);
        if (isatty(STDERR_FILENO) != 0)
            printNotice(Tr::tr("Errors: %1. Warnings: %2.").arg(errors).arg(warnings) + u'\n');
    }
    if (!story->isPlayable())
        return Status::Unusable;
    return errors > 0 ? Status::Flawed : Status::Fine;
}

} // namespace latchkey::cli

#include "cli/output.h"

#include "cli/tr.h"
#include "format/tree/snippet.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

bool write(std::FILE *stream, const QByteArray &bytes)
{
    return std::cmp_equal(std::fwrite(bytes.constData(), 1, bytes.size(), stream), bytes.size())
           && std::fflush(stream) == 0;
}

void writeResult(const QByteArray &bytes)
{
    if (!write(stdout, bytes)) {
        const QString reason = qt_error_string(errno);
        fail(Tr::tr("Standard output cannot be written: %1").arg(reason));
    }
}

} // namespace

void printResult(const QString &text)
{
    writeResult(text.toUtf8());
}

void printResult(const QJsonObject &object)
{
    writeResult(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printNotice(const QString &text)
{
    write(stderr, text.toUtf8());
}

void printDiagnostics(const std::vector<Diagnostic> &diagnostics)
{
    for (const Diagnostic &diagnostic : diagnostics)
        printNotice(diagnostic.toString() + u'\n');
}

void printWarning(const QString &file, const QString &message)
{
    printDiagnostics({{.severity = Severity::Warning, .message = message, .file = file}});
}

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

void printList(const QString &heading, const QStringList &entries)
{
    if (!entries.isEmpty())
        printNotice(heading + u'\n');
    for (const QString &entry : entries)
        printNotice(u"  "_s + printable(entry) + u'\n');
}

void fail(const QString &cause)
{
    printNotice(u"latchkey: error: %1\n"_s.arg(printable(cause)));
    throw Exit{Status::Unusable, cause};
}

} // namespace latchkey::cli

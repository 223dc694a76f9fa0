#pragma once

#include "format/tree/diagnostic.h"
#include "media/files/result.h"

class QJsonObject;

// What a command prints, and the status with which it ends.

namespace latchkey::cli {

enum class Status : std::uint8_t {
    Fine = 0,
    Flawed = 1,    ///< The story has errors or flaws, or a scenario failed.
    Unusable = 2,  ///< Wrong usage, or a file that cannot be loaded.
    Undecided = 3, ///< Out of time or memory without an answer.
};

/// Thrown to end the program, once the reason has been printed.
struct Exit
{
    Status status;
    QString cause; ///< As it was printed.
};

/// Results go to standard output, and notices to standard error. These write UTF-8 and add no line feed. If a
/// result cannot be written, the program exits.
void printResult(const QString &text);
void printResult(const QJsonObject &object);
void printNotice(const QString &text);
/// A notice with a line for each of \a entries under \a heading, unless there are none.
void printList(const QString &heading, const QStringList &entries);

/// These print notices.
void printDiagnostics(const std::vector<Diagnostic> &diagnostics);
void printWarning(const QString &file, const QString &message);
/// Prints diagnostics as a command's result, one a line. A terminal also gets their lines from \a sources.
void printFindings(const std::vector<Diagnostic> &diagnostics, const Sources &sources);

/// Prints \a cause as an error, and exits with Unusable.
[[noreturn]] void fail(const QString &cause);

template <typename T>
T orFail(Result<T> result)
{
    if (!result)
        fail(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace latchkey::cli

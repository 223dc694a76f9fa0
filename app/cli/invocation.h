#pragma once

#include "format/loadedstory.h"

#include <QCommandLineParser>

class QJsonObject;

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

/// One call of a subcommand: its arguments, and the steps that all subcommands share.
class Invocation
{
public:
    Invocation(const QString &name, const QString &syntax, const QString &summary, QStringList arguments);

    /// Returns the positional arguments. Exits on `--help` and on wrong usage.
    QStringList parse(const QList<QCommandLineOption> &options, qsizetype fewest = 1, qsizetype most = 1);

    [[nodiscard]] bool isSet(const QCommandLineOption &option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString value(const QCommandLineOption &option) const { return m_parser.value(option); }
    /// These exit if the value is missing or malformed.
    [[nodiscard]] QString required(const QCommandLineOption &option) const;
    [[nodiscard]] std::uint64_t count(const QCommandLineOption &option) const;

private:
    QString m_name;
    QString m_syntax;
    QStringList m_arguments;
    QCommandLineParser m_parser;
};

[[nodiscard]] QCommandLineOption jsonOption();
[[nodiscard]] QCommandLineOption languageOption();
[[nodiscard]] QCommandLineOption outputOption();
[[nodiscard]] QCommandLineOption seedOption();

/// Standard output is for results, standard error for the rest. Both are UTF-8, and add no line feed.
/// A result that cannot be written exits.
void printResult(const QString &text);
void printResult(const QJsonObject &object);
void printNotice(const QString &text);
/// A notice with a line for each of \a entries under \a heading, unless there are none.
void printList(const QString &heading, const QStringList &entries);
void printDiagnostics(const std::vector<Diagnostic> &diagnostics);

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

/// Loads the story and prints its diagnostics to standard error. Exits if it cannot be played.
/// Without a \a language, it is as the author wrote it.
[[nodiscard]] StoryPtr loadPlayable(const QString &path, const QString &language = {});

/// Exits if the story has no such location.
[[nodiscard]] LocationId locationNamed(const LoadedStory &story, const QString &id);

} // namespace latchkey::cli

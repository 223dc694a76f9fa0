#pragma once

#include "cli/output.h"
#include "format/loadedstory.h"

#include <QCommandLineParser>

namespace latchkey::cli {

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

/// Loads the story and prints its diagnostics to standard error. Exits if it cannot be played.
/// Without a \a language, it is as the author wrote it.
[[nodiscard]] StoryPtr loadPlayable(const QString &path, const QString &language = {});

/// Exits if the story has no such location.
[[nodiscard]] LocationId locationNamed(const LoadedStory &story, const QString &id);

} // namespace latchkey::cli

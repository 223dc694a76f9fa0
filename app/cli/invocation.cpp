#include "cli/invocation.h"

#include "cli/tr.h"
#include "format/translation/storytranslation.h"
#include "format/tree/suggester.h"

#include <QJsonDocument>
#include <QJsonObject>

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

QString spelled(const QCommandLineOption &option)
{
    return u"--"_s + option.names().back();
}

} // namespace

Invocation::Invocation(const QString &name, const QString &syntax, const QString &summary,
                       QStringList arguments)
    : m_name(name)
    , m_syntax(syntax)
    , m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(summary);
}

QStringList Invocation::parse(const QList<QCommandLineOption> &options, qsizetype fewest, qsizetype most)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Shows this help."));
    m_parser.addOptions(options);
    m_parser.addOption(help);
    const QString advice = Tr::tr("See 'latchkey %1 --help'.").arg(m_name);
    if (!m_parser.parse(QStringList(u"latchkey"_s) + m_arguments))
        fail(m_parser.errorText() + u' ' + advice);
    if (m_parser.isSet(help)) {
        // Qt's own first line would put the options before the command, where they are not taken.
        printResult(Tr::tr("Usage: latchkey %1 [OPTIONS] %2").arg(m_name, m_syntax).trimmed() + u'\n'
                    + m_parser.helpText().section(u'\n', 1));
        throw Exit{Status::Fine};
    }
    const QStringList positional = m_parser.positionalArguments();
    if (positional.size() < fewest)
        fail(Tr::tr("An argument is missing.") + u' ' + advice);
    if (positional.size() > most)
        fail(Tr::tr("'%1' is one argument too many.").arg(positional[most]) + u' ' + advice);
    return positional;
}

QString Invocation::required(const QCommandLineOption &option) const
{
    if (value(option).isEmpty())
        fail(Tr::tr("'%1' needs the option %2.").arg(m_name, spelled(option)));
    return value(option);
}

std::uint64_t Invocation::count(const QCommandLineOption &option) const
{
    bool valid = false;
    const std::uint64_t number = required(option).toULongLong(&valid);
    if (!valid)
        fail(Tr::tr("%1 needs a whole number, not '%2'.").arg(spelled(option), value(option)));
    return number;
}

QCommandLineOption jsonOption()
{
    return QCommandLineOption(u"json"_s, Tr::tr("Prints JSON."));
}

QCommandLineOption languageOption()
{
    return {u"language"_s, Tr::tr("Plays in this language, such as de."), u"CODE"_s};
}

QCommandLineOption outputOption()
{
    return {{u"o"_s, u"output"_s}, Tr::tr("Where to write."), u"OUT"_s};
}

QCommandLineOption seedOption()
{
    return {u"seed"_s, Tr::tr("The seed of the story's chance."), u"N"_s, u"0"_s};
}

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

StoryPtr loadPlayable(const QString &path, const QString &language)
{
    const StoryFile file = orFail(StoryFile::open(path));
    const Translator translator = language.isEmpty() ? Translator() : storyTranslator(file, language);
    StoryPtr story = translator ? loadStoryIn(file, language) : loadStory(file);
    printDiagnostics(story->diagnostics);
    if (!story->isPlayable()) {
        QStringList lines;
        for (const Diagnostic &diagnostic : story->diagnostics)
            lines += diagnostic.toString();
        throw Exit{Status::Unusable, lines.join(u'\n')};
    }
    if (translator)
        printDiagnostics(checkTranslations(file));
    else if (!language.isEmpty()
             && !language.startsWith(QString::fromStdString(story->story.config.language)))
        printNotice(Tr::tr("The story has no translation into '%1'.\n").arg(printable(language)));
    return story;
}

LocationId locationNamed(const LoadedStory &story, const QString &id)
{
    const LocationId location = story.names.locations.value(id).id;
    if (!location)
        fail(Suggester(story.names.locations.keys()).amend(Tr::tr("there is no location '%1'").arg(id), id));
    return location;
}

} // namespace latchkey::cli

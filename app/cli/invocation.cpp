#include "cli/invocation.h"

#include "cli/tr.h"
#include "format/translation/storytranslation.h"
#include "format/tree/suggester.h"

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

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
        // Qt's own usage line would show the options before the command, where they are not accepted.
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

StoryPtr loadPlayable(const QString &path, const QString &language)
{
    const StoryFile file = orFail(StoryFile::open(path));
    StoryPtr story = loadStory(file, language.isEmpty() ? QStringList() : QStringList(language));
    printDiagnostics(story->diagnostics);
    if (!story->isPlayable()) {
        QStringList lines;
        for (const Diagnostic &diagnostic : story->diagnostics)
            lines += diagnostic.toString();
        throw Exit{Status::Unusable, lines.join(u'\n')};
    }
    if (!story->translation.isEmpty())
        printDiagnostics(checkTranslations(*story));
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

#include "cli/program.h"

#include "cli/application.h"
#include "cli/tr.h"
#include "format/tree/suggester.h"

#include <QFileInfo>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

using Needs = Subcommand::Needs;

const Subcommand *subcommandNamed(std::string_view name)
{
    const auto found = std::ranges::find(subcommands(), name, &Subcommand::name);
    return found == subcommands().end() ? nullptr : &*found;
}

QString nameOf(const Subcommand &subcommand)
{
    return QString::fromLatin1(QByteArrayView(subcommand.name));
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

QString overview()
{
    constexpr int column = 32;
    QString text = Tr::tr("Usage: latchkey [STORY]\n       latchkey COMMAND [OPTIONS] ...\n\n"
                          "Plays, checks and proves point-and-click adventures.\n\nCommands:\n");
    for (const Subcommand &subcommand : subcommands()) {
        const QString usage = nameOf(subcommand) + u' ' + QLatin1StringView(subcommand.arguments);
        const QString lead =
            usage.size() < column ? usage.leftJustified(column) : usage + u"\n  " + QString(column, u' ');
        text += u"  %1%2\n"_s.arg(lead, Tr::tr(subcommand.summary));
    }
    return text
           + Tr::tr(
               "\nSTORY is a story file, a folder that holds story.xml or main.story, or a packed story.\n"
               "'latchkey COMMAND --help' shows a command's options; 'latchkey --version' the version.\n");
}

[[noreturn]] void failUnknown(const QString &word)
{
    QStringList names;
    for (const Subcommand &subcommand : subcommands())
        names += nameOf(subcommand);
    fail(Suggester(names).amend(Tr::tr("'%1' is neither a command nor a story").arg(word), word));
}

Status start(const Subcommand &subcommand, const QStringList &arguments)
{
    Invocation invocation(nameOf(subcommand), QLatin1StringView(subcommand.arguments),
                          Tr::tr(subcommand.summary), arguments);
    return subcommand.run(invocation);
}

/// Answers \a arguments that begin with neither a command nor a story.
Status explain(const QStringList &arguments)
{
    const QString first = arguments.value(0);
    if (first == u"--version" || first == u"-v")
        printResult(u"latchkey %1\n"_s.arg(QCoreApplication::applicationVersion()));
    else if (first != u"--help" && first != u"-h" && first != u"help")
        failUnknown(first);
    else if (const Subcommand *topic = subcommandNamed(arguments.value(1).toStdString()))
        return start(*topic, {u"--help"_s});
    else
        printResult(overview());
    return Status::Fine;
}

Status dispatch(const Subcommand *subcommand, const QStringList &arguments, bool lacksDisplay)
{
    if (!subcommand)
        return explain(arguments);
    if (lacksDisplay)
        fail(Tr::tr("There is no display to open a window on. 'latchkey run' plays in the terminal."));
    return start(*subcommand, arguments.value(0) == nameOf(*subcommand) ? arguments.mid(1) : arguments);
}

} // namespace

int runProgram(int argc, char **argv)
{
    // The kind of application must be chosen before Qt has decoded the arguments.
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto isHelp = [](std::string_view word) { return word == "--help" || word == "-h"; };
    const std::string_view first = words.empty() ? "play" : words.front();
    const Subcommand *subcommand = subcommandNamed(first);
    const bool isAboutTheProgram = isHelp(first) || first == "--version" || first == "-v";
    if (!subcommand && !isAboutTheProgram
        && (first.starts_with('-') || QFileInfo::exists(QFile::decodeName(argv[1]))))
        subcommand = subcommandNamed("play");

    const Needs needs = subcommand && std::ranges::none_of(words, isHelp) ? subcommand->needs : Needs::Core;
    const bool lacksDisplay = needs == Needs::Display && !hasDisplay();
    Application application(lacksDisplay ? Needs::Core : needs, argc, argv);
    try {
        return static_cast<int>(dispatch(subcommand, QCoreApplication::arguments().mid(1), lacksDisplay));
    } catch (const Exit &exit) {
        return static_cast<int>(exit.status);
    }
}

} // namespace latchkey::cli

#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/tr.h"
#include "console/commandtext.h"
#include "console/turnreport.h"
#include "format/languages.h"

#include <QJsonObject>
#include <QTextStream>
#include <unistd.h>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

QString commandList()
{
    return Tr::tr("Commands: click, look, take, use, open, close or talk THING; use ITEM with THING; drag "
                  "THING to THING;\n"
                  "choose N; type TEXT; key KEY; wait SECONDS; hint; undo; restart; save FILE; load FILE; "
                  "look; help; quit.\n");
}

/// The text interface for a person. It describes the surroundings only when they have changed.
class Narrator
{
public:
    explicit Narrator(Console &console)
        : m_console(console)
    {}

    void tell(const Turn &turn)
    {
        const World world = m_console.game().world();
        const QString surroundings = surroundingsAsText(world);
        const bool isNews =
            surroundings != std::exchange(m_surroundings, surroundings) || !world.state().menus.empty();
        printResult(turnAsText(world, turn) + (isNews ? surroundings : QString()));
    }

    /// Beside the game's commands, takes the words that people try in any text adventure.
    void answer(const QString &line)
    {
        const QString word = line.toLower();
        if (word == u"quit")
            throw Exit{Status::Fine};
        if (word == u"help")
            printResult(commandList());
        else if (word == u"look" || word == u"inventory")
            printResult(m_surroundings);
        else
            tell(m_console.enter(completed(line)));
    }

private:
    /// A bare number picks a choice, and a bare text answers a question.
    [[nodiscard]] QString completed(const QString &line) const
    {
        static const QStringList commands{u"type"_s, u"undo"_s, u"hint"_s, u"restart"_s,
                                          u"save"_s, u"load"_s, u"wait"_s};
        if (!m_console.game().world().question())
            return line.toUInt() > 0 ? u"choose "_s + line : line;
        return commands.contains(line.section(u' ', 0, 0), Qt::CaseInsensitive)
                   ? line
                   : u"type "_s + quoteWord(line);
    }

    Console &m_console;
    QString m_surroundings;
};

/// Calls \a take with each line of the input that is neither empty nor a comment.
void readCommands(const QString &prompt, const std::function<void(const QString &)> &take)
{
    QTextStream input(stdin, QTextStream::ReadOnly);
    printResult(prompt);
    for (QString typed; input.readLineInto(&typed); printResult(prompt)) {
        if (typed.contains(QChar::ReplacementCharacter))
            printNotice(Tr::tr("This line of the input is not in the encoding UTF-8.\n"));
        for (const QString &part : typed.split(u'\r')) {
            if (const QString line = part.trimmed(); !line.isEmpty() && !line.startsWith(u'#'))
                take(line);
        }
    }
}

SaveStore guardedSaves(const Invocation &invocation)
{
    const auto isSave = [](const QString &path) {
        return readSave(path).value_or(QJsonObject()).contains(u"latchkeySave");
    };
    return {.write = [&invocation, isSave](const QString &path, const QJsonObject &save) {
        return checkOverwrite(invocation, path, isSave).and_then([&] { return writeSave(path, save); });
    }};
}

} // namespace

Status run(Invocation &invocation)
{
    const QString path =
        invocation.parse({jsonOption(), seedOption(), languageOption(), forceOption()}).front();
    const QString language = invocation.value(languageOption());
    if (!language.isEmpty())
        installAppLanguage(language);
    Console console(Game(loadPlayable(path, language), invocation.count(seedOption())),
                    guardedSaves(invocation));

    if (invocation.isSet(jsonOption())) {
        const auto report = [&](const Turn &turn) { printResult(turnAsJson(console.game().world(), turn)); };
        report(console.opening());
        readCommands({}, [&](const QString &line) { report(console.enter(line)); });
        return Status::Fine;
    }
    const bool isTyped = isatty(STDIN_FILENO) != 0;
    if (isTyped)
        printResult(commandList());
    Narrator narrator(console);
    narrator.tell(console.opening());
    readCommands(isTyped ? u"> "_s : QString(), [&](const QString &line) { narrator.answer(line); });
    return Status::Fine;
}

} // namespace latchkey::cli

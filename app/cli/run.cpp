#include "cli/subcommands.h"

#include "cli/tr.h"
#include "game/languages.h"
#include "game/turnreport.h"

#include <QJsonObject>
#include <QTextStream>

#include <unistd.h>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

/// Shows a turn to a person, and the surroundings only when they have changed.
class Narrator
{
public:
    void tell(const World &world, const Turn &turn)
    {
        const QString surroundings = surroundingsAsText(world);
        const bool isNews =
            surroundings != std::exchange(m_surroundings, surroundings) || !world.choices().empty();
        printResult(turnAsText(world, turn) + (isNews ? surroundings : QString()));
    }

private:
    QString m_surroundings;
};

} // namespace

Status run(Invocation &invocation)
{
    const QString path = invocation.parse({jsonOption(), seedOption(), languageOption()}).front();
    const QString language = invocation.value(languageOption());
    if (!language.isEmpty())
        installAppLanguage(language);
    const bool json = invocation.isSet(jsonOption());
    const bool prompts = !json && isatty(STDIN_FILENO) != 0;
    Console console(Game(loadPlayable(path, language), invocation.count(seedOption())));
    Narrator narrator;
    const auto show = [&](const Turn &turn) {
        if (json)
            printResult(turnAsJson(console.game().world(), turn));
        else
            narrator.tell(console.game().world(), turn);
    };

    if (prompts) {
        printResult(Tr::tr(
            "Commands: click, look, take, use, open, close or talk THING; use ITEM with THING; choose N;\n"
            "wait SECONDS; hint; undo; restart; save FILE; load FILE. Ctrl+D quits.\n"));
    }
    show(console.opening());
    QTextStream input(stdin, QTextStream::ReadOnly);
    for (QString typed;;) {
        if (prompts)
            printResult(u"> "_s);
        if (!input.readLineInto(&typed))
            return Status::Fine;
        if (typed.contains(QChar::ReplacementCharacter))
            printNotice(Tr::tr("This line of the input is not in the encoding UTF-8.\n"));
        for (const QString &part : typed.split(u'\r')) {
            if (const QString line = part.trimmed(); !line.isEmpty() && !line.startsWith(u'#'))
                show(console.enter(line));
        }
    }
}

} // namespace latchkey::cli

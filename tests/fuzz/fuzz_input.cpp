#include "console/turnreport.h"
#include "format/savefile.h"
#include "format/tree/snippet.h"
#include "scenario/junit.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QXmlStreamReader>

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

/// Uses every part of a game's state.
const StoryPtr &story()
{
    static const StoryPtr loaded =
        test::storyFrom(test::readFile(test::sourcePath(u"tests/saves/story.xml"_s)));
    return loaded;
}

void tryExpression(const QString &text)
{
    static const Game game(story());
    if (const Result<Expression> expression = story()->compileExpression(text, game.state().location))
        std::ignore = game.world().evaluate(*expression).toShownText();
}

void tryScenario(const QByteArray &bytes)
{
    const ScenarioResult result = runScenario(story(), Source(u"a.scenario"_s, u"a.scenario"_s, bytes));
    if (result.passed() != result.problems.empty())
        qFatal("A scenario's verdict and its problems disagree.");
    for (const Diagnostic &problem : result.problems)
        std::ignore = withSnippet(problem, result.sources, Colour::Off);
    QXmlStreamReader report(junitReport(story()->title(), {&result, 1}));
    while (!report.atEnd())
        report.readNext();
    if (report.hasError())
        qFatal("A JUnit report is not well formed: %s", qPrintable(report.errorString()));
}

void trySave(const QByteArray &bytes)
{
    const Result<Restored> restored =
        parseSave(bytes).and_then([](const QJsonObject &save) { return restoreState(*story(), save); });
    if (!restored)
        return;
    Game game(story());
    game.restore(restored->state);
    std::ignore = turnAsJson(game.world(), {});
    game.play(command::Choose{0});
    game.play(command::Wait{5});
    for (const ThingId thing : game.world().scene())
        game.play(command::Act{Verb::click, thing});
    if (!restoreState(*story(), saveState(*story(), game.state())))
        qFatal("A game that was loaded cannot be saved and loaded again.");
}

} // namespace

/// The input is a save if it begins with "{", an expression after "=", and otherwise a scenario.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    if (bytes.startsWith('{'))
        trySave(bytes);
    else if (bytes.startsWith('='))
        tryExpression(QString::fromUtf8(bytes.mid(1)));
    else
        tryScenario(bytes);
    return 0;
}

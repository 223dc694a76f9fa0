#include "format/tree/snippet.h"
#include "scenario/junit.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QXmlStreamReader>

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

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

} // namespace

/// The input is an expression after "=", and otherwise a scenario.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    if (bytes.startsWith('='))
        tryExpression(QString::fromUtf8(bytes.mid(1)));
    else
        tryScenario(bytes);
    return 0;
}

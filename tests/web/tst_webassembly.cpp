#include "console/commandtext.h"
#include "model/bytes.h"
#include "model/maths.h"
#include "model/storybytes.h"
#include "randomstory.h"
#include "runtime/replay.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/scratchfolder.h"
#include "support/stories.h"

#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Node.js needs files for a program's input and output: it leaves pipes in a mode in which reads fail.
QString inWebAssembly(const std::string &replay)
{
    const ScratchFolder folder;
    QProcess node;
    node.setStandardInputFile(folder.write(u"replay"_s, QByteArray::fromStdString(replay)));
    node.setStandardOutputFile(folder.path(u"outcome"_s));
    node.start(u"node"_s,
               {u"--experimental-wasi-unstable-preview1"_s, u"--no-warnings"_s,
                sourcePath(u"tests/web/runwasi.js"_s), binaryPath(u"wasm/tests/runtime/replay.wasm"_s)});
    node.waitForFinished(-1);
    return QString::fromUtf8(test::readFile(folder.path(u"outcome"_s)) + node.readAllStandardError());
}

/// The commands of \a lines, and the states after the lines that are none.
Replay replayOf(const StoryPtr &story, const QStringList &lines)
{
    Replay replay{toBytes(story->story)};
    Console console((Game(story)));
    for (const QString &line : lines) {
        const QStringList words = splitWords(line).value_or(QStringList());
        if (words.isEmpty() || QStringList{u"expect"_s, u"save"_s, u"hint"_s}.contains(words.front())
            || line.startsWith(u'#'))
            continue;
        const Result<Command> command = parseCommand(console.game().world(), words);
        std::ignore = console.enter(line);
        if (command && !line.startsWith(u"click at"))
            replay.moves.emplace_back(*command);
        else
            replay.moves.emplace_back(console.game().state());
    }
    return replay;
}

void compare(const Replay &replay)
{
    const std::string sealed = bytes::seal(replay);
    const QString native = QString::fromStdString(outcomeOfReplay(sealed));
    QVERIFY(native.contains(u"latchkeySave"));
    QCOMPARE(inWebAssembly(sealed).split(u','), native.split(u','));
}

} // namespace

/// A game plays the same natively and in WebAssembly.
class WebAssemblyTest : public QObject
{
    Q_OBJECT

private slots:
    void bundledScenarios_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("scenario");
        QFileInfoList folders =
            QDir(sourcePath(u"stories"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        folders.emplace_back(sourcePath(u"assets/walkingstarter"_s));
        for (const QFileInfo &folder : std::as_const(folders)) {
            for (QDirIterator files(folder.filePath(), {u"*.scenario"_s}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                QTest::newRow(qPrintable(folder.fileName() + u'/' + file.fileName()))
                    << folder.filePath() << file.filePath();
            }
        }
    }
    void bundledScenarios()
    {
        QFETCH(QString, story);
        QFETCH(QString, scenario);
        const Replay replay =
            replayOf(storyAt(story), QString::fromUtf8(test::readFile(scenario)).split(u'\n'));
        QVERIFY(!replay.moves.empty());
        compare(replay);
    }

    void randomStories()
    {
        for (std::uint64_t seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed)
            compare({toBytes(loadRandomStory(seed)->story)});
        compare({toBytes(storyAt(sourcePath(u"tests/engine/playthrough/arcade.xml"_s))->story)});
    }

    // Each step adds where the walkers stand to a variable, so that the last save tells of every walk.
    void walksOnSlantedFloors()
    {
        const StoryPtr story = storyFrom(R"story(<story><config><hero>ada</hero></config>
            <variables><variable id="trail" value=""/></variables>
            <characters><character id="ada" location="a" x="60" y="300"/>
                <character id="bob" location="a" x="90" y="310"/></characters>
            <locations><location id="a" farY="100" farScale="0.37" nearY="590" nearScale="1.13" eventEnter="meet">
                <floors><floor id="west" points="13,207 391,101 437,563 29,499"/>
                    <floor id="ramp" points="371,251 613,163 641,229 383,347"/>
                    <floor id="east" points="587,97 787,131 751,587 563,541"/>
                    <obstacle id="rock" points="151,283 263,239 311,373 223,331 179,419"/>
                    <zone id="puddle" points="653,311 727,347 677,433" eventEnter="note"/></floors>
                <hitboxes><hitbox id="sign" x="470" y="30" width="33" height="47" eventClick="note"/></hitboxes>
                <events><meet><follow character="bob" leader="ada"/></meet>
                    <note><set variable="trail">trail &amp; ' ' &amp; bob.x &amp; ',' &amp; bob.y</set></note></events>
            </location></locations></story>)story");
        QCOMPARE(findings(story->diagnostics), QString());
        QRandomGenerator random(1);
        QStringList lines;
        for (int walk = 0; walk < 200; ++walk) {
            const int x = random.bounded(800);
            lines << u"walk to %1 %2"_s.arg(x).arg(random.bounded(600)) << u"click sign"_s;
        }
        const Replay replay = replayOf(story, lines);
        QVERIFY(std::holds_alternative<Command>(replay.moves.front()));
        compare(replay);
    }

    void arithmeticAndChance()
    {
        const StoryPtr story = scriptFrom(R"story(variable sum 0
            variable text ""
            location a { hitbox h { eventClick go }
                event go { set sum "sum + sin(random(999)) * cos(random(9)) + random(9) ^ random(3) + ln(random(5)) + bearing(random(9) - 4, random(9))"
                           set text "text & sum & choose('a', 'b') & ' '" } })story");
        QCOMPARE(findings(story->diagnostics), QString());
        compare(replayOf(story, QStringList(500, u"click h"_s)));
    }

    void theDeepestStoryFitsTheStack()
    {
        compare(replayOf(
            storyFrom(
                R"(<story><locations><location id="a"><hitboxes><hitbox id="h" eventClick="go"/></hitboxes>
            <events><go><cutscene><call>go</call></cutscene></go></events></location></locations></story>)"),
            {u"click h"_s}));
    }

    // The extended precision of this processor stands in for the true values.
    void mathsIsCorrectlyRounded()
    {
        if (std::numeric_limits<long double>::digits < 64)
            QSKIP("long double is no wider than double.");
        QRandomGenerator random(1);
        const auto isClosest = [](double ours, long double exact) {
            return std::abs(ours - exact) <= 0.502L * std::ldexp(1.0L, std::ilogb(exact) - 52);
        };
        for (int round = 0; round < 20'000; ++round) {
            const double x = std::ldexp(random.bounded(2.0) - 1, random.bounded(-20, 30));
            const double y = random.bounded(40.0) - 20;
            const long double wide = x;
            QVERIFY2(isClosest(maths::sin(x), std::sin(wide)) && isClosest(maths::cos(x), std::cos(wide))
                         && isClosest(maths::atan2(x, y), std::atan2(wide, y))
                         && isClosest(maths::log(std::abs(x)), std::log(std::abs(wide)))
                         && isClosest(maths::pow(std::abs(x), y), std::pow(std::abs(wide), y)),
                     qPrintable(u"%1, %2"_s.arg(x, 0, 'g', 17).arg(y, 0, 'g', 17)));
        }
        QVERIFY(maths::pow(10, 22) == 1e22 && maths::pow(-2, 5) == -32 && maths::pow(81, 0.5) == 9
                && maths::pow(2, -1074) > 0);
        QVERIFY(std::isinf(maths::pow(2, 1024)) && std::isinf(maths::pow(1.5, 1e308))
                && std::isnan(maths::pow(-8, 0.5)) && maths::log(1) == 0);
    }
};

QTEST_MAIN(WebAssemblyTest)
#include "tst_webassembly.moc"

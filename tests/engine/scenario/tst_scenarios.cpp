#include "scenario/junit.h"
#include "scenario/recorder.h"
#include "support/findingtable.h"
#include "support/paths.h"
#include "support/scratchfolder.h"

#include <rapidcheck.h>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;
using Verdict = ScenarioResult::Verdict;

namespace {

const QByteArray house = R"(<story>
<variables><variable id="knocks" value="0"/></variables>
<prototypes><object id="coin"/></prototypes>
<locations><location id="hall">
<hitboxes><hitbox id="door" eventClick="knock" eventUseWith="unlock" eventTalk="chat"/></hitboxes>
<worlditems><worlditem id="key" take="1"/><worlditem id="große tür"/></worlditems>
<labels><label id="sign">Knocks: ${knocks}</label></labels>
<events>
<knock><set variable="knocks">knocks + 1</set><print><p>Nobody</p><p>answers.</p></print></knock>
<unlock>
<requireInventoryItemUseWith>key</requireInventoryItemUseWith>
<playSound>Sounds\Creak.wav</playSound><removeInventoryItem>key</removeInventoryItem><goto>yard</goto>
</unlock>
<chat><choices>
<choice text="Spare a coin?" once="1"><create carried="1">coin</create></choice>
<choice text="Bye" then="end"><print>${floor(random(1000))}</print></choice>
</choices></chat>
</events></location>
<location id="yard"><hitboxes><hitbox id="gate" eventClick="leave"/></hitboxes>
<events><leave><endGame>Free.</endGame></leave></events></location>
</locations></story>)";

ScenarioResult run(const QByteArray &text, const ScenarioOptions &options = {},
                   const StoryPtr &story = storyFrom(house))
{
    return runScenario(story, Source(u"s"_s, u"s"_s, text), options);
}

} // namespace

class ScenariosTest : public QObject
{
    Q_OBJECT

private slots:
    void pass_data()
    {
        addFindingColumns();
        findingRow("the opening", "expect location hall\nexpect sees door\nexpect silence\nexpect not ended");
        findingRow("a walk", "# out\n\n  take key\nexpect has key\nexpect not sees key\nuse key with door\n"
                             "EXPECT Sound sounds/creak.wav\nexpect lacks key\nclick gate\nexpect ended");
        findingRow("texts",
                   "click door\nexpect message body  answers\nexpect no message Hi\nexpect label Knocks: 1");
        findingRow("expressions",
                   "click door\nexpect that knocks = 1 and door.active\nexpect not that has('key')");
        findingRow("spellings", "expect sees \"große tür\"\nexpect sees große tu\u0308r\nexpect sees "
                                "hall/hitbox/door\nexpect sees sign");
        findingRow("dialogue", "talk door\nexpect choice a coin\nchoose 1\nexpect not choice a coin\nexpect "
                               "has coin\nexpect has coin#1");
        findingRow(
            "refusals",
            "click gate\nexpect refused within reach\nexpect location hall\ntake key\nexpect not refused");
        findingRow("undo and restart",
                   "take key\nundo\nexpect lacks key\nclick door\nrestart\nexpect that knocks = 0");
        findingRow("saves", "take key\nsave a b\nrestart\nload A b\nexpect has key");
    }
    void pass() { checkRow(Verdict::Passed); }

    void fail_data()
    {
        addFindingColumns();
        findingRow("refused", "take key\n §click gate\nexpect ended",
                   "error: 'click gate' was refused: There is no 'gate' within reach.");
        findingRow("message", "click door\n§expect message nobody",
                   "error: 'expect message nobody' failed: the game said 'Nobody  answers.'");
        findingRow("an earlier message", "click door\ntake key\n§expect message Nobody",
                   "error: 'expect message Nobody' failed: the game said nothing");
        findingRow("silence", "click door\n§expect silence",
                   "error: 'expect silence' failed: the game said 'Nobody  answers.'");
        findingRow("sound", "§expect sound sounds/creak.wav",
                   "error: 'expect sound sounds/creak.wav' failed: the game played no sound");
        findingRow("has", "§expect has key", "error: 'expect has key' failed: the player carries nothing");
        findingRow("lacks", "take key\n§expect lacks key",
                   "error: 'expect lacks key' failed: the player carries 'key'");
        findingRow("sees", "take key\n§expect sees key",
                   "error: 'expect sees key' failed: the scene holds 'door', 'große tür', 'sign'");
        findingRow("comparison", "§expect that knocks > 2",
                   "error: 'expect that knocks > 2' failed: the left side is 0 and the right side 2");
        findingRow("value", "§expect that door.open", "error: 'expect that door.open' failed: it is 0");
        findingRow("choice", "§expect choice Bye",
                   "error: 'expect choice Bye' failed: no choice is on offer");
        findingRow("other choices", "talk door\n§expect choice Hi",
                   "error: 'expect choice Hi' failed: the choices are 'Spare a coin?', 'Bye'");
        findingRow("no label", "take key\nuse key with door\n§expect label 0",
                   "error: 'expect label 0' failed: no label is shown");
        findingRow("label", "§expect label 7", "error: 'expect label 7' failed: the labels show 'Knocks: 0'");
        findingRow("not refused", "take key\n§expect refused",
                   "error: 'expect refused' failed: the command was played");
        findingRow(
            "other refusal", "undo\n§expect refused reach",
            "error: 'expect refused reach' failed: the command was refused with 'There is nothing to undo.'");
        findingRow("all of one command, and no more", "§expect location yard\n§expect ended\nclick gate",
                   "error: 'expect location yard' failed: the player is in 'hall'\n"
                   "error: 'expect ended' failed: the game goes on");
    }
    void fail() { checkRow(Verdict::Failed); }

    void areMalformed_data()
    {
        addFindingColumns();
        findingRow("mistyped", "expect §mesage Hi",
                   "error: 'mesage' is nothing to expect; did you mean 'message'?");
        findingRow("mistyped expect", "§expcet ended\nexpect refused",
                   "error: there is no command 'expcet'; did you mean 'expect'?");
        findingRow("bare", "§expect not",
                   "error: 'expect' needs one of: message, silence, sound, has, lacks, sees, "
                   "location, that, choice, question, label, refused, ended, lost");
        findingRow("no text", "expect §message ", "error: 'expect message' needs something after it");
        findingRow("too much", "expect ended §now", "error: 'expect ended' takes nothing after it");
        findingRow("open quote", "expect has §\"key", "error: A quote is not closed.");
        findingRow("all names, even behind a refusal",
                   "click gate\nexpect lacks §kye\nexpect not location §attic\nexpect no sound "
                   "§sounds/creek.wav\nexpect lacks §attic/key",
                   "error: the story has no thing 'kye'; did you mean 'key'?\n"
                   "error: the story has no location 'attic'\n"
                   "error: the story plays no sound 'sounds/creek.wav'; did you mean 'sounds/creak.wav'?\n"
                   "error: the story has no thing 'attic/key'");
        findingRow("expression", "expect not that §knoks",
                   "error: there is no variable 'knoks'; did you mean 'knocks'?");
        findingRow("empty", "# later", " error: the scenario has neither a command nor an 'expect'");
        QTest::newRow("encoding")
            << "\nlook t\xFCr"_ba
            << u"2:7: error: these bytes are not in the encoding UTF-8; save the file as UTF-8"_s;
    }
    void areMalformed() { checkRow(Verdict::Malformed); }

    void readAsPeopleSaveThem()
    {
        const QString text = u"# Tür\ntake key\t\nexpect sees große\u00A0tür\nexpect has key\n"_s;
        for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            for (const QString &lineEnd : {u"\r\n"_s, u"\r"_s}) {
                const ScenarioResult result =
                    run(*Encoding{encoding, true}.encode(QString(text).replace(u'\n', lineEnd)));
                QCOMPARE(findings(result.problems), QString());
                QCOMPARE(result.expectations, 2);
            }
        }
    }

    void keepToTheStorysFiles()
    {
        const ScratchFolder folder;
        const StoryPtr story = storyAt(folder.write(u"story/story.xml"_s, house));
        Console console{Game(story)};
        QCOMPARE(transcript(console, u"take key; save %1; save %2"_s.arg(folder.path(u"story/mid.save"_s),
                                                                         folder.path(u"own.save"_s))),
                 QString());
        const QByteArray outside = folder.path(u"own.save"_s).toUtf8();
        const QByteArray before = readFile(folder.path(u"own.save"_s));

        QVERIFY(run("load mid.save\nexpect has key", {}, story).passed());
        QVERIFY(run("load ../own.save\nexpect refused outside\nload " + outside + "\nexpect refused outside",
                    {}, story)
                    .passed());
        QVERIFY(run("save mid.save\nsave new.save\nsave " + outside + "\nload mid.save\nexpect lacks key", {},
                    story)
                    .passed());
        QCOMPARE(readFile(folder.path(u"own.save"_s)), before);
        QCOMPARE(readFile(folder.path(u"story/mid.save"_s)), before);
        QVERIFY(!run("load new.save", {}, story).passed());
    }

    void failWhereTheGameCannotBegin()
    {
        const StoryPtr circle =
            storyFrom("<story><locations><location id='a' eventEnter='e'>"
                      "<events><e><goto>a</goto></e></events></location></locations></story>");
        QVERIFY(findings(run("expect location a", {}, circle).problems)
                    .startsWith(u"1:1: error: the game cannot begin"));
    }

    void followTheSeed()
    {
        const auto said = [](std::uint64_t seed) {
            return findings(run("talk door\nchoose 2\nexpect silence", {.seed = seed}).problems);
        };
        QCOMPARE(said(1), said(1));
        QVERIFY(said(1) != said(2));
    }

    void canBeStopped()
    {
        std::stop_source source;
        source.request_stop();
        const ScenarioResult result = run("take key", {.stop = source.get_token()});
        QCOMPARE(result.commands, 0);
        QVERIFY(!result.passed());
        QCOMPARE(result.problems.front().message, u"the run was stopped"_s);
    }

    void nameEachKindOfGap()
    {
        const StoryPtr story =
            scriptFrom("location a\nsheet s { block { do { cutscene { } } } }\nobject o { method rub { } }");
        QStringList gaps;
        for (const Coverage::Gap &gap : Coverage().report(*story).gaps)
            gaps += gap.message;
        QCOMPARE(gaps, QStringList({u"the sheet 's' never runs"_s, u"a block in 's' never runs"_s,
                                    u"a cut-scene in 's' never runs"_s, u"the method 'o.rub' never runs"_s}));
    }

    void addUpTheirCoverage()
    {
        const StoryPtr story = storyFrom(house);
        Coverage coverage;
        QVERIFY(run("click door\ntalk door\nchoose 2", {.coverage = &coverage}, story).passed());
        QVERIFY(run("take key\nuse key with door", {.coverage = &coverage}, story).passed());
        const Coverage::Report report = coverage.report(*story);
        QStringList gaps;
        for (const Coverage::Gap &gap : report.gaps)
            gaps += u"%1: %2"_s.arg(gap.place.line).arg(gap.message);
        QCOMPARE(
            gaps,
            QStringList({u"11: 'requireInventoryItemUseWith' never fails"_s,
                         u"15: a choice in 'chat' is never chosen"_s, u"15: the action 'create' never runs"_s,
                         u"20: the event 'leave' never runs"_s, u"20: the action 'endGame' never runs"_s}));
        QCOMPARE(std::pair(report.bodies.reached, report.bodies.total), std::pair(4, 6));
        QCOMPARE(std::pair(report.actions.reached, report.actions.total), std::pair(8, 10));
        QCOMPARE(std::pair(report.failures.reached, report.failures.total), std::pair(0, 1));
    }

    void reportAsJUnit()
    {
        const std::array results{run("take key"), run("expect message <\x01&>"), run("expect nothing")};
        const QString report = QString::fromUtf8(junitReport(u"A & B"_s, results));
        QVERIFY2(report.contains(uR"(<testsuite name="A &amp; B" tests="3" failures="1" errors="1")"),
                 qPrintable(report));
        QVERIFY2(report.contains(u"<failure message=\"'expect message &lt;\uFFFD&amp;&gt;' failed"),
                 qPrintable(report));
        QVERIFY2(report.contains(u">s:1:8: error: 'nothing' is nothing to expect"), qPrintable(report));
    }

    void reportsHoldNoHalfCharacter()
    {
        const QString key = u"\U0001F511"_s;
        QCOMPARE(excerpt(QString(79, u'a') + key), QString(79, u'a') + u'\u2026');
        const std::array results{run("take key")};
        const QString report = QString::fromUtf8(junitReport(u"A"_s + key.front() + u'B', results));
        QVERIFY2(report.trimmed().endsWith(u"</testsuites>"), qPrintable(report));
    }

    void recordWhatChanged()
    {
        Game game(storyFrom(house));
        const ThingId door{0};
        const ThingId key{1};
        game.play(command::Act{Verb::take, key});
        const Command unlock = command::Act{Verb::useWith, door, key};
        QCOMPARE(
            recordStep(game.world(), unlock, step(game.story(), game.state(), unlock)).join(u'|'),
            uR"(use key with door|expect sound Sounds\Creak.wav|expect lacks key|expect location yard)"_s);
    }

    void recordAQuestion()
    {
        const Game game(scriptFrom("location a { hitbox door eventClick knock\n event knock { ask Who? } }"));
        const Command knock = command::Act{Verb::click, ThingId{0}};
        QCOMPARE(recordStep(game.world(), knock, step(game.story(), game.state(), knock)).join(u'|'),
                 u"click door|expect question Who?"_s);
    }

    void anyRecordingPasses()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=200");
        const StoryPtr story = storyFrom(house);
        QVERIFY(rc::check([&](const std::vector<std::array<std::uint8_t, 3>> &moves) {
            Game game(story);
            QStringList lines{u"expect location hall"_s};
            for (const auto &[verb, target, choice] : moves) {
                const std::vector<ThingId> scene = game.world().scene();
                const std::vector<ThingId> &carried = game.state().inventory;
                command::Act act{VerbId::at(verb % Verb::enter.value), scene[target % scene.size()]};
                if (act.verb == Verb::useWith && !carried.empty())
                    act.item = carried[choice % carried.size()];
                const Command command =
                    game.world().choices().empty() ? Command(act) : command::Choose{choice % 2U};
                const State before = game.state();
                if (const Outcome outcome = game.play(command); !outcome.refusal)
                    lines += recordStep({story->story, before}, command, outcome);
            }
            RC_ASSERT(findings(run(lines.join(u'\n').toUtf8(), {}, story).problems).toStdString() == "");
        }));
    }

private:
    static void checkRow(Verdict verdict)
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const ScenarioResult result = run(text);
        QCOMPARE(findings(result.problems), expected);
        QCOMPARE(result.verdict, verdict);
    }
};

QTEST_GUILESS_MAIN(ScenariosTest)
#include "tst_scenarios.moc"

#include "crosscheck.h"
#include "largepuzzle.h"
#include "reports/proofreport.h"
#include "reports/proving.h"
#include "support/paths.h"
#include "support/stories.h"

#include "verdicts.h"

#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

/// The puzzles that authors write, each a story in `puzzles`, and what they are told about them.
class PuzzlesTest : public QObject
{
    Q_OBJECT

private slots:
    void areJudged_data()
    {
        QTest::addColumn<bool>("winnable");
        QTest::addColumn<QString>("deadEnd");
        QTest::addColumn<QString>("why");

        for (const char *name : {"buckets", "cuckoo", "dial", "dice", "jugs", "kettle"})
            QTest::newRow(name) << true << "It has no dead end." << "";
        QTest::newRow("levers") << false << "The game is lost at its start."
                                << "No order of the commands that are left leads to a win.";

        const auto lost = [](const char *name, const QString &command, const char *why) {
            QTest::newRow(name) << true << "It has a dead end: the game is lost with '" + command + "'."
                                << why;
        };
        lost("candle", "use candle", "After this, 'candle.active' can never hold, and map needs it. (26:9)");
        lost("dialogue", "choose 2 (Or else.)",
             "After this, a condition on 'offended' can never hold, and guard needs it. (11:9)");
        lost("dry-well", "use water with hay", "No order of the commands that are left leads to a win.");
        lost("ferry", "click oars",
             "After this, a condition on 'eaten' can never hold, and wolf needs it. (31:9)");
        lost("keypad", "click key0", "No order of the commands that are left leads to a win.");
        lost("orchard", "eat apple#1", "After this, a condition that troll needs can never hold. (22:9)");
        lost("trades", "use fish with hatter", "After this, fish is gone, and sailor needs it. (9:5)");
        lost("trapdoor", "click trapdoor",
             "After this, lamp is out of reach for good, and tunnel needs it. (14:9)");

        const auto open = [](const char *name, const char *why) {
            QTest::newRow(name) << true << "Whether it has a dead end is not known." << why;
        };
        open("endless-orchard",
             "Too many instances of 'apple' can be made, and a win depends on them. (15:9)");
        open("shop", "'coins' takes too many values, and a win depends on it. (9:18)");
    }

    void areJudged()
    {
        const QString path =
            sourcePath(QString("tests/engine/verify/puzzles/%1.story").arg(QTest::currentDataTag()));
        const StoryPtr loaded = scriptFrom(readFile(path));
        QCOMPARE(findings(loaded->diagnostics), QString());
        const Proof proof = prove(*loaded, {.budget = {.seconds = 600, .bytes = 4U << 20U}});
        const ProofReport report = reportProof(loaded->story, proof);
        QFETCH(bool, winnable);
        QVERIFY(proof.winnable == winnable);
        QTEST(report.deadEnd, "deadEnd");
        QTEST(QString(report.obstacle + report.doubt).remove("main.story:"), "why");
        if (winnable)
            QCOMPARE(followHints(hitMapOf(*loaded), Game(loaded).state()), QString());
    }

    void largeOnesAreDecidedWithAShortWalkthrough_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("shortest");
        QTest::newRow("fires") << firesPuzzle(30, 30) << "yes no" << 61;
        QTest::newRow("too little water") << firesPuzzle(30, 29) << "no yes" << 0;
        QTest::newRow("coins") << coinsPuzzle(14, false) << "yes no" << 29;
        QTest::newRow("a coin down the drain") << coinsPuzzle(14, true) << "yes yes" << 29;
        QTest::newRow("keypads") << keypadsPuzzle(12) << "yes no" << 49;
        QTest::newRow("random code") << randomCodePuzzle(2) << "yes no" << 3;
        QTest::newRow("hanoi") << hanoiPuzzle(7) << "yes no" << 128;
        QTest::newRow("lights") << lightsPuzzle(4) << "yes no" << 5;
    }

    void largeOnesAreDecidedWithAShortWalkthrough()
    {
        QFETCH(QByteArray, script);
        const StoryPtr loaded = scriptFrom(script);
        QCOMPARE(findings(loaded->diagnostics), QString());
        const Proof proof = prove(*loaded, {.budget = {.seconds = 600, .bytes = 64U << 20U}});
        QTEST(answers(proof), "expected");
        QTEST(static_cast<int>(proof.walkthrough.size()), "shortest");
        if (proof.winnable == true)
            QCOMPARE(followHints(hitMapOf(*loaded), Game(loaded).state()), QString());
    }

    void whatCouldNeverRunIsNotBlamed()
    {
        const StoryPtr loaded = scriptFrom(R"(variable n 0
            variable done 0
            location hall {
                worlditem dial { eventClick turn }
                hitbox door { x 50 width 9 height 9 eventClick leave }
                event turn { set n "(n + 2) % 4"
                             block { when { require "n = 1" } do { set done 1 } } }
                event leave { require done
                              endGame }
            })");
        QVERIFY(reasonOf(*loaded, prove(*loaded)).startsWith("A condition on 'done' can never hold"));
    }

    void referenceVerdicts()
    {
        SKIP_WITHOUT_SHARED();
        const QJsonObject verdicts =
            QJsonDocument::fromJson(readFile(sharedPath("cases/puzzles/verdicts.json"))).object();
        QVERIFY(!verdicts.isEmpty());
        for (const QString &name : verdicts.keys()) {
            if (name == "lights-out-5.xml")
                continue; // The benchmark checks it.
            const Proof proof =
                prove(*storyAt(sharedPath("cases/puzzles/" + name)), {.budget = {.seconds = 600}});
            const QJsonValue verdict = verdicts[name];
            QVERIFY2(proof.winnable == verdict["winnable"].toBool()
                         && proof.deadEnd == verdict["deadEnd"].toBool(),
                     qPrintable(name));
            QVERIFY2(verdict["shortest"].isNull()
                         || proof.walkthrough.size() <= 1.25 * verdict["shortest"].toDouble(),
                     qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "tst_puzzles.moc"

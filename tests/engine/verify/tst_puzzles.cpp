#include "crosscheck.h"
#include "reports/proofreport.h"
#include "reports/proving.h"
#include "support/paths.h"
#include "support/stories.h"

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

        for (const char *name : {"buckets", "cuckoo", "dial", "jugs"})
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
        lost("dry-well", "use water with hay", "After this, water is gone, and loft needs it. (24:5)");
        lost("ferry", "click wolf",
             "After this, a condition on 'eaten' can never hold, and wolf needs it. (31:9)");
        lost("keypad", "click key0", "No order of the commands that are left leads to a win.");
        lost("orchard", "eat apple#1", "After this, a condition that troll needs can never hold. (22:9)");
        lost("trades", "use fish with hatter", "After this, fish is gone, and sailor needs it. (9:5)");
        lost("trapdoor", "click trapdoor",
             "After this, lamp is out of reach for good, and tunnel needs it. (14:9)");

        const auto open = [](const char *name, const char *why) {
            QTest::newRow(name) << true << "Whether it has a dead end is not known." << why;
        };
        open("dice", "Chance decides something that a win depends on. (7:9)");
        open("endless-orchard",
             "Too many instances of 'apple' can be made, and a win depends on them. (15:9)");
        open("kettle", "The passing of time decides something that a win depends on. (10:9)");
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
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "tst_puzzles.moc"

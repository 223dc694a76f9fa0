#include "console/turnreport.h"
#include "crosscheck.h"
#include "format/messagetext.h"
#include "format/savefile.h"
#include "verdicts.h"

#include <QJsonArray>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

StoryPtr cliffWithALoss()
{
    return sample("death-is-a-win", "<endGame>You fall", "<endGame lost='1'>You fall");
}

StoryPtr cellarWith(const QByteArray &config)
{
    return sample("forgotten-exit", "<story>", "<story><config>" + config + "</config>");
}

/// A hall with a door, which runs \a door, and a pit, which runs \a pit.
StoryPtr hall(const QByteArray &door, const QByteArray &pit, const QByteArray &more = {})
{
    return scriptFrom("variable n 0\nlocation hall {\nhitbox door x 0 width 9 height 9 eventClick door\n"
                      "hitbox pit x 10 width 9 height 9 eventClick pit\nevent door { "
                      + door + " }\nevent pit { " + pit + " }\n}\n" + more);
}

} // namespace

/// What counts as winning: endings, goals, and stories that do not tell.
class GoalsTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<StoryPtr>("story");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("reason");

        QTest::newRow("death is a win")
            << sample("death-is-a-win") << "yes open"
            << "The answer depends on which ending is the win: \"You fall to your death. GAME OVER.\" (";
        QTest::newRow("death is a loss")
            << cliffWithALoss() << "yes yes" << "After this, key is gone, and gate needs it. (story.xml:6:";
        QTest::newRow("forgotten exit")
            << cellarWith({}) << "open open"
            << "is the win: cellar (story.xml:14:5), freedom (story.xml:15:5). Name it";
        QTest::newRow("goal") << cellarWith("<goal>freedom</goal>") << "no yes" << "";
        QTest::newRow("goal expression") << cellarWith("<goalThat>has('key')</goalThat>") << "yes no" << "";
        QTest::newRow("a loss is no dead end")
            << hall("endGame Out", "endGame Dead lost 1") << "yes no" << "";
        QTest::newRow("a marked win makes all wins")
            << hall("endGame Out lost 0", "endGame Down") << "yes no" << "";
        QTest::newRow("only losses follow")
            << hall("require \"n = 0\"\nendGame Out",
                    "block { when { require n } do { endGame Dead lost 1 } }\nset n 1")
            << "yes yes" << "a condition on 'n'";
        QTest::newRow("only losses") << hall("endGame Dead lost 1", "") << "no yes"
                                     << "every ending is a loss";
        QTest::newRow("only losses, and a last location")
            << hall("goto out", "endGame Dead lost 1", "location out { }") << "open open"
            << "is the win: out (";
        QTest::newRow("either ending") << hall("endGame Out", "endGame Down") << "yes no" << "";
        QTest::newRow("neither ending")
            << hall("require n\nendGame Out", "require n\nendGame Down") << "no yes" << "'n'";
        QTest::newRow("one of the endings")
            << hall("require n\nendGame Out", "endGame Down") << "open open" << "which ending";
        QTest::newRow("the same text") << hall("require n\nendGame Out", "endGame Out") << "yes no" << "";
        QTest::newRow("other words before")
            << hall("require n\nprint Out\nendGame", "print Down\nendGame") << "open open" << "which ending";
        QTest::newRow("dying at the goal")
            << hall("goto out\nendGame Dead lost 1", "", "location out { }\nconfig { goal out }") << "no yes"
            << "";
        QTest::newRow("an ending before the goal")
            << hall("goto out", "endGame Down", "location out { }\nconfig { goal out }") << "yes yes"
            << "mark it lost";
        QTest::newRow("a win beside the goal")
            << hall("goto out", "endGame Down lost 0", "location out { }\nconfig { goal out }") << "yes no"
            << "";
        QTest::newRow("negative zero") << sample("negative-zero") << "yes no" << "";
        QTest::newRow("real time") << sample("real-time-reason") << "yes no" << "";
    }

    void verdicts()
    {
        QFETCH(StoryPtr, story);
        QFETCH(QString, reason);
        QCOMPARE(findings(story->diagnostics), QString());
        const Proof proof = prove(*story);
        QTEST(answers(proof), "expected");
        QVERIFY2(reasonOf(*story, proof).contains(reason), qPrintable(reasonOf(*story, proof)));
    }

    void negativeZeroIsAStateOfItsOwn()
    {
        const StoryPtr loaded = sample("negative-zero");
        QCOMPARE(spellPath(loaded->story, prove(*loaded).walkthrough),
                 QStringList({"click flip", "click door"}));
        Game game(loaded);
        Console console(game);
        transcript(console, "click flip");
        QVERIFY(restoreState(*loaded, saveState(*loaded, console.game().state()))->state
                == console.game().state());
        transcript(console, "undo; click door");
        QVERIFY(!console.game().state().ended);
    }

    void aGoalWithAMistakeIsNeverMet()
    {
        const StoryPtr loaded = cellarWith("<goal>fredom</goal>");
        QVERIFY(findings(loaded->diagnostics).contains("freedom"));
        QCOMPARE(answers(prove(*loaded)), "no yes");
        QVERIFY(findings(cellarWith("<goal>cellar</goal><goalThat>1</goalThat>")->diagnostics)
                    .contains("not both"));
    }

    void listsEveryEnding()
    {
        const StoryPtr loaded =
            hall("endGame Out\nendGame Never lost 0",
                 "block { when { require n } do { endGame Dead lost 1 } }\nclue n\nendGame Lucky");
        const Proof proof = prove(*loaded, {.listsEndings = true});
        QCOMPARE(
            reportProof(loaded->story, proof).endings.replaceInStrings(QRegularExpression(" \\(.*\\)"), {}),
            QStringList(
                {"\"Out\" is a win. It can be reached.", "\"Never\" is a win. It cannot be reached.",
                 "\"Dead\" is a loss. It cannot be reached.",
                 "\"Lucky\" is a win. No fair game reaches it, only one that guesses or needs no pointer."}));
        const QJsonObject dead{
            {"text", "Dead"}, {"file", "main.story"}, {"line", 7}, {"lost", true}, {"reachable", false}};
        QCOMPARE(proofAsJson(loaded->story, proof)["endings"][2].toObject(), dead);
    }

    void hintsHeadForTheFurthestEndingAndWarn()
    {
        Console console{Game(sample("death-is-a-win"))};
        const Turn first = console.enter("hint");
        QCOMPARE(first.advisedLine, "take key");
        QVERIFY(first.advice->warning.empty());
        transcript(console, "take key");
        const Turn last = console.enter("hint");
        QCOMPARE(last.advisedLine, "use key with gate");
        QVERIFY(translated(last.advice->steps.back()).contains("Careful"));
        QVERIFY(turnAsText(console.game().world(), last).contains("Careful"));
        transcript(console, "use key with drain");
        const Advice lost = *console.enter("hint").advice;
        QVERIFY(!lost.command);
        QCOMPARE(lost.undoSteps, 1U);
    }

    void hintsFollowTheGoal()
    {
        Console console{Game(cellarWith("<goalThat>has('key')</goalThat>"))};
        transcript(console, "click hatch");
        QCOMPARE(console.enter("hint").advisedLine, "take key");
    }

    void aLossIsKeptAndCanBeUndone()
    {
        const StoryPtr loaded = cliffWithALoss();
        Console console{Game(loaded)};
        const Turn fall = console.enter("click edge");
        QVERIFY(turnAsJson(console.game().world(), fall)["lost"].toBool());
        QCOMPARE(console.enter("hint").advice->undoSteps, 1U);
        QVERIFY(restoreState(*loaded, saveState(*loaded, console.game().state()))->state
                == console.game().state());
        QVERIFY(pathAsScenario(loaded->story, {command::Act{Verb::click, ThingId{0}}}, {})
                    .contains("expect lost"));
    }

    void lossesDoNotMultiplyPuzzles()
    {
        QString things;
        QString needs;
        for (int item = 0; item < 20; ++item) {
            things += QString("worlditem plank%1 take 1\n").arg(item);
            needs += QString("requireInventoryItem plank%1\n").arg(item);
        }
        const Proof proof = prove(*hall(needs.toUtf8() + "endGame Out",
                                        "endGame Dead lost 1 }\n" + things.toUtf8() + "event unused {"),
                                  {.method = Method::Search});
        QCOMPARE(answers(proof), "yes no");
        QVERIFY(proof.effort.states < 100);
    }
};

QTEST_MAIN(GoalsTest)
#include "tst_goals.moc"

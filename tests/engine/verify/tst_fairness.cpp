#include "crosscheck.h"
#include "reports/chart.h"
#include "verdicts.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

QByteArray svg(int width, int height, const QByteArray &shapes = "<rect width='999' height='999'/>")
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='" + QByteArray::number(width) + "' height='"
           + QByteArray::number(height) + "'>" + shapes + "</svg>";
}

StoryPtr withPictures(const QByteArray &script)
{
    return scriptFrom(
        script, {{"box.svg", svg(40, 40)},
                 {"half.svg", svg(20, 40)},
                 {"dot.svg", svg(4, 4)},
                 {"blank.svg", svg(40, 40, {})},
                 {"ring.svg",
                  svg(40, 40, "<rect width='40' height='40' fill='none' stroke='red' stroke-width='30'/>")},
                 {"small.svg", svg(80, 80)}});
}

/// The door needs a key that lies at 100, 100. The button runs \a press. \a things begin on line 9.
StoryPtr yard(const QByteArray &things, const QByteArray &press = {}, const QByteArray &more = {})
{
    return withPictures("variable n 0\nlocation yard {\nhitbox door x 0 width 9 height 9 eventClick leave\n"
                        "hitbox button x 10 width 9 height 9 eventClick press\nevent leave { "
                        "requireInventoryItem key\nendGame }\n"
                        "worlditem key x 100 y 100 picture box.svg take 1\n\n"
                        + things + "\nevent press { " + press + " }\n}\n" + more);
}

/// The safe opens after `a`, `b` and `c`, which run \a keys. The note lies two rooms away.
StoryPtr safe(const QByteArray &keys)
{
    return scriptFrom(R"(
        variable entry "" type text
        variable known 0
        location study
        {
            hitbox a x 0 width 9 height 9 active 0 eventClick a
            hitbox b x 10 width 9 height 9 active 0 eventClick b
            hitbox c x 20 width 9 height 9 eventClick c
            hitbox out x 30 width 9 height 9 eventClick hall
            )" + keys + R"(
        }
        location hall
        {
            hitbox back x 0 width 9 height 9 eventClick study
            hitbox up x 10 width 9 height 9 eventClick attic
        }
        location attic
        {
            hitbox down x 0 width 9 height 9 eventClick hall
            hitbox note x 10 width 9 height 9 eventLook read
            event read { set known 1 }
        }
        event study { goto study }
        event hall { goto hall }
        event attic { goto attic })");
}

} // namespace

/// Wins by fair commands only: what the pointer can hit, clues, and waiting.
class FairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<StoryPtr>("story");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const StoryPtr &story, const char *expected,
                            const char *reason = "") { QTest::newRow(name) << story << expected << reason; };
        row("covered", sample("key-covered"), "no yes",
            "A win needs key, which the pointer cannot hit: it lies under crate. (");
        row("blank", sample("key-blank-picture"), "no yes",
            "key, which the pointer cannot hit: it draws nothing.");
        row("off the stage", sample("key-off-stage"), "no yes",
            "key, which the pointer cannot hit: it lies outside the stage.");
        row("without size", sample("hitbox-without-size"), "no yes",
            "door, which the pointer cannot hit: it has no size.");
        row("no clue", sample("clue-locked-in-safe"), "yes no");
        row("clue locked in the safe",
            sample("clue-locked-in-safe", "<do><set variable=\"isOpen\">",
                   "<do><clue>isOpen</clue><set variable=\"isOpen\">"),
            "no yes", "cannot learn this clue before it is needed. (story.xml:16:");
        row("time", sample("time-never-passes"), "yes no");
        row("a turn", sample("empty-room-needs-a-turn"), "yes no");

        const QByteArray crate = "worlditem crate x 100 y 100 picture box.svg";
        row("the line is the cover's", yard(crate), "no yes", "(main.story:9:");
        row("rug", yard(crate + " take 1"), "yes no");
        row("one pixel shows", yard("worlditem crate x 101 y 100 picture box.svg"), "yes no");
        row("a hole", yard("worlditem crate x 100 y 100 picture ring.svg"), "yes no");
        row("scaled", yard("worlditem crate x 100 y 100 picture half.svg scale 2"), "no yes", "under crate");
        row("turned", yard("worlditem crate x 140 y 100 picture box.svg angle 90"), "no yes", "under crate");
        row("outline", yard("worlditem crate x 90 y 90 picture blank.svg points \"0,0 200,0 0,200\""),
            "no yes", "under crate");
        row("two halves",
            yard("worlditem left x 100 y 100 picture half.svg\nworlditem right x 120 y 100 picture half.svg"),
            "no yes", "under left, right");
        row("character", yard({}, {}, "character cat x 100 y 100 picture box.svg"), "no yes", "under cat");
        row("missing cover", yard("worlditem crate x 100 y 100 picture lost.png"), "yes no");
        row("missing key", yard(crate, "setPicture key picture lost.png"), "yes no");
        row("pushed aside", yard(crate, "move crate x 200"), "yes no");
        row("pushed by steps", yard(crate, "move crate x \"min(crate.x + 0.5, 102)\""), "yes no");
        row("pushed onto it", yard("worlditem crate x 200 y 100 picture box.svg", "move crate x 100"),
            "yes yes", "After this, a win needs key");
        row("pushes itself",
            yard("worlditem crate x 200 y 100 picture box.svg eventClick push\nevent push { move self x 100 "
                 "}"),
            "yes yes", "under crate");
        row("pushed off the stage", yard({}, "move key x 800"), "yes yes", "outside the stage");
        row("the stage shrinks", yard({}, "setBackground small.svg"), "yes yes", "outside the stage");
        const auto farDoor = [](const QByteArray &attributes) {
            return withPictures(
                "config {\nstageWidth 320\nstageHeight 200\n}\nlocation a " + attributes
                + " { hitbox door x 900 width 9 height 9 eventClick win\nevent win { endGame } }");
        };
        row("beyond the config's stage", farDoor({}), "no yes", "outside the stage");
        row("on the location's own", farDoor("stageWidth 1000 stageHeight 200"), "yes no");
        row("another picture", yard(crate, "setPicture crate picture half.svg"), "yes no");
        row("another pose", yard(crate + " { pose open picture half.svg }", "setPose crate pose open"),
            "yes no");
        row("a computed frame",
            yard(crate + " pose lid { pose lid fps 0 { frame half.svg\nframe box.svg } }",
                 "set crate.frame \"min(crate.frame + 1, 1)\""),
            "yes yes", "under crate");
        row("created",
            yard({}, "require \"not n\"\nset n 1\ncreate box x 100 y 100",
                 "object box { state picture box.svg }"),
            "yes yes", "under box");
        row("blinking cover", yard(crate + " pose blink { pose blink { frame box.svg\nframe blank.svg } }"),
            "open open", "frames of an animation");
        const auto fading = [](const QByteArray &attributes) {
            return withPictures("location a { worlditem sprite pose p eventClick win { pose p " + attributes
                                + " { frame box.svg\nframe blank.svg } }\nevent win { endGame } }");
        };
        row("blinks", fading({}), "yes no");
        row("fades for good", fading("repeat 1"), "open open", "frames of an animation");
        row("a small bird on a timer",
            yard("worlditem bird x 300 picture dot.svg",
                 "wait 1\nmove bird x \"random(800)\" y \"random(600)\""),
            "yes no");
        row("a dead end only by keyboard",
            yard("worlditem drain x 300 picture box.svg eventUseWith lose\nworlditem lid x 300 picture "
                 "box.svg\nevent lose { removeInventoryItem key }"),
            "yes yes", "key is gone");
        row("a guess is no win",
            yard("worlditem crate x 100 y 100 picture box.svg", "removeWorldItem crate\nclue n"), "no yes",
            "");
    }

    void verdicts()
    {
        QFETCH(StoryPtr, story);
        QFETCH(QString, reason);
        QCOMPARE(findings(story->diagnostics), QString());
        const Proof proof = prove(*story, {.budget = {.bytes = 2U << 20U}});
        QTEST(answers(proof), "expected");
        QVERIFY2(reasonOf(*story, proof).contains(reason), qPrintable(reasonOf(*story, proof)));
    }

    void theRugComesFirst()
    {
        const StoryPtr loaded = yard("worlditem rug x 100 y 100 picture box.svg take 1");
        const Proof proof = prove(*loaded);
        QCOMPARE(spellPath(loaded->story, proof.walkthrough),
                 QStringList({"take rug", "take key", "click door"}));
        QCOMPARE(Console(Game(loaded)).enter("hint").advisedLine, "take rug");
        QVERIFY(puzzleChartAsDot(hitMapOf(*loaded), proof).contains("step0 -> step1"));
    }

    void theBackgroundIsClickedWhereItShows()
    {
        const auto roomWith = [](const QByteArray &width) {
            return scriptFrom("sheet s { block { when { on verb click } do { endGame } } }\n"
                              "location a sheet s { hitbox wall width "
                              + width + " height 600 }");
        };
        const StoryPtr loaded = roomWith("700");
        const HitMap hits = hitMapOf(*loaded);
        QCOMPARE(hits.hit(Game(loaded).state(), {}).point, Point(750, 300));
        const StoryPtr walled = roomWith("800");
        QCOMPARE(spellPath(walled->story, prove(*walled).walkthrough), QStringList{"click wall"});
    }

    void coversAndCluesDoNotMultiply_data()
    {
        QTest::addColumn<QString>("puzzle");
        const QString key = "worlditem key%1 x %2 y 100 picture half.svg take 1";
        const QString cover = key + "\nworlditem cover%1 x %2 y 100 picture half.svg ";
        QTest::newRow("rugs") << cover + "take 1";
        QTest::newRow("crates")
            << cover + "eventClick push%1\nevent push%1 { move cover%1 x \"%2 + 1\" y 200 }";
        QTest::newRow("lids") << cover
                                     + "\nhitbox lever%1 x %2 y 20 width 9 height 9 eventUse lid%1\nevent "
                                       "lid%1 { toggleWorldItemVisible cover%1 }";
        QTest::newRow("clues") << key
                                      + " eventPickUp find%1\nevent find%1 { clue note%1.active }\n"
                                        "hitbox note%1 x %2 y 20 width 9 height 9 active 0 eventLook "
                                        "read%1\nevent read%1 { set note%1.active 1 }";
    }

    void coversAndCluesDoNotMultiply()
    {
        QFETCH(QString, puzzle);
        QString things;
        QString needs;
        for (int number = 0; number < 20; ++number) {
            things += puzzle.arg(number).arg(30 * number) + '\n';
            needs += QString("requireInventoryItem key%1\n").arg(number);
        }
        const StoryPtr loaded =
            withPictures(("location hall {\nhitbox door width 9 height 9 eventClick leave\n" + things
                          + "event leave {\n" + needs + "endGame } }")
                             .toUtf8());
        QCOMPARE(findings(loaded->diagnostics), QString());
        const Proof proof =
            prove(*loaded, {.budget = {.seconds = 600, .bytes = 16U << 20U}, .method = Method::Search});
        QCOMPARE(answers(proof), "yes no");
        QCOMPARE(answers(prove(*loaded, {.budget = {.seconds = 600, .bytes = 16U << 20U}})), "yes no");
        QVERIFY2(proof.effort.states < 2000, qPrintable(QString::number(proof.effort.states)));
    }

    void hintsLeadToTheClueFirst_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("keypad") << QByteArray(
            "event a { set entry \"'a'\" }\nevent b { set entry \"entry = 'a' ? 'ab' : ''\" }\n"
            "event c { require \"entry = 'ab'\"\nclue known\nendGame }");
        QTest::newRow("steps that last")
            << QByteArray("event a { set a.active 1 }\nevent b { require a.active\nset b.active 1 }\n"
                          "event c { require b.active\nclue known\nendGame }");
    }

    void hintsLeadToTheClueFirst()
    {
        QFETCH(QByteArray, keys);
        Console console{Game(safe(keys))};
        QStringList hints;
        while (!console.game().state().ended && hints.size() < 20)
            std::ignore = console.enter(hints.emplaceBack(Console(console.game()).enter("hint").advisedLine));
        QCOMPARE(hints.join("; "),
                 "click out; click up; look note; click down; click back; click a; click b; click c");
        const StoryPtr loaded = safe(keys);
        QCOMPARE(spellPath(loaded->story, prove(*loaded).walkthrough), hints);
    }

    void aClueDoesNothingInPlay()
    {
        Console console{Game(yard({}, "clue \"random(2) > 5\"\nprint Done"))};
        const State before = console.game().state();
        QCOMPARE(transcript(console, "click button"), "Done");
        QVERIFY(console.game().state() == before);
    }

    // The window cannot let a second pass in one turn while a timer cuts it in two.
    void waitsOnlyAsTheWindowDoes()
    {
        const StoryPtr loaded = scriptFrom(R"(
            variable ticks 0
            sheet clock { block { when { every 0.5 } do { set ticks "ticks < 9 ? ticks + 1 : 9" } } }
            location a sheet clock
            {
                hitbox door width 9 height 9 eventClick leave
                event leave { require "time = 2 and ticks = 2"
                              endGame }
            })");
        QCOMPARE(answers(prove(*loaded, {.budget = {.bytes = 1U << 20U}})), "no yes");
    }

    void masksCombine()
    {
        const Mask square({0, 0, 10, 10});
        const Mask triangle(std::vector<Point>{{0, 0}, {10, 0}, {0, 10}}, {-5, -5, 20, 20});
        QCOMPARE(triangle.area(), 45);
        QCOMPARE((square - triangle).area(), 55);
        QCOMPARE((square | Mask({5, 5, 15, 15})).area(), 175);
        QVERIFY((triangle - square).isEmpty());
        QCOMPARE((square & Mask({9, 0, 15, 15})).innerPoint(), Point(9.5, 5));
    }
};

QTEST_MAIN(FairnessTest)
#include "tst_fairness.moc"

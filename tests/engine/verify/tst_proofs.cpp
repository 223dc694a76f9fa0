#include "crosscheck.h"
#include "format/messagetext.h"
#include "reports/chart.h"
#include "reports/proofreport.h"
#include "reports/proving.h"
#include "support/paths.h"
#include "support/stories.h"
#include "verdicts.h"

#include <QJsonDocument>
#include <QTest>
#include <QXmlStreamReader>

using namespace latchkey;
using namespace latchkey::test;

namespace {

/// A hall with a key, a button, and a door that ends the game behind \a lock.
StoryPtr hall(const QByteArray &press, const QByteArray &lock, const QByteArray &config = {})
{
    return storyFrom("<story><config>" + config
                     + "</config><variables><variable id='n' value='0'/><variable id='m' value='0'/>"
                       "<variable id='t' type='text' value=''/></variables><locations><location id='hall'>"
                       "<hitboxes><hitbox id='button' x='0' width='9' height='9' eventUse='press'/><hitbox "
                       "id='door' x='10' width='9' height='9' eventUse='leave'/></hitboxes>"
                       "<worlditems><worlditem id='key' take='1'/></worlditems><events>\n<press>"
                     + press + "</press>\n<leave>" + lock
                     + "<endGame/></leave></events></location></locations></story>");
}

StoryPtr hallWithDrain(const QByteArray &config = {})
{
    return hall("<removeInventoryItem>key</removeInventoryItem>",
                "<requireInventoryItem>key</requireInventoryItem>", config);
}

/// Each room lies behind a lever's door and has a seal to press; the way out needs them all.
StoryPtr leverRooms(int rooms)
{
    QString hub;
    QString events;
    QString others;
    QString seals;
    for (int room = 0; room < rooms; ++room) {
        hub +=
            QString(
                "<hitbox id='lever%1' x='%2' y='10' width='9' height='9' active='0' "
                "eventUse='pull%1'/><hitbox id='door%1' x='%2' y='20' width='9' height='9' eventUse='go%1'/>")
                .arg(room)
                .arg(10 * room);
        events +=
            QString("<pull%1><toggleHitBoxActive>lever%1</toggleHitBoxActive></pull%1>"
                    "<go%1><requireHitBoxActive>lever%1</requireHitBoxActive><goto>room%1</goto></go%1>")
                .arg(room);
        others +=
            QString(
                "<location id='room%1'><hitboxes><hitbox id='seal' x='0' width='9' height='9' active='0' "
                "eventUse='seal'/>"
                "<hitbox id='back' x='10' width='9' height='9' "
                "eventUse='back'/></hitboxes><events><back><goto>hub</goto></back>"
                "<seal><toggleHitBoxActive newValue='1'>seal</toggleHitBoxActive></seal></events></location>")
                .arg(room);
        seals += QString("<requireHitBoxActive location='room%1'>seal</requireHitBoxActive>").arg(room);
    }
    return storyFrom(QString("<story><locations><location id='hub'><hitboxes>%1<hitbox id='exit' x='20' "
                             "width='9' height='9' eventUse='exit'/></hitboxes>"
                             "<events>%2<exit>%3<endGame/></exit></events></location>%4</locations></story>")
                         .arg(hub, events, seals, others)
                         .toUtf8());
}

/// A row of rooms. Each door needs all three of its room's levers, of which two also throw the next.
/// Each room has a seal too, and the last a guard who runs out of things to say.
StoryPtr coupledLeverRooms(int rooms, bool needsSeals = true)
{
    QString script;
    QString seals;
    for (int room = 0; room < rooms; ++room) {
        script +=
            QString(R"(location room%1
            {
                hitbox a { x 0 width 9 height 9 active 0 eventUse a }
                hitbox b { x 10 width 9 height 9 active 0 eventUse b }
                hitbox c { x 20 width 9 height 9 active 0 eventUse c }
                hitbox door { x 30 width 9 height 9 eventClick on }
                hitbox back { x 40 width 9 height 9 eventClick back }
                hitbox seal { x 50 width 9 height 9 active 0 eventUse seal }
                hitbox guard { x 60 width 9 height 9 eventTalk chat }
                event a { toggleHitBoxActive a
                          toggleHitBoxActive b }
                event b { toggleHitBoxActive b
                          toggleHitBoxActive c }
                event c { toggleHitBoxActive c }
                event on { require "a.active and b.active and c.active"
                           goto room%2 }
                event back { goto room%3 }
                event seal { set seal.active 1 }
                %4
            }
            )")
                .arg(room)
                .arg(room + 1)
                .arg(std::max(room - 1, 0))
                .arg(room + 1 == rooms ? "event chat { choices { choice Hello once 1 } }" : "event chat { }");
        seals += QString("requireHitBoxActive seal location room%1\n").arg(room);
    }
    script += QString(R"(location room%1
        {
            hitbox exit { x 70 width 9 height 9 eventUse leave }
            hitbox back { x 40 width 9 height 9 eventClick back }
            event back { goto room0 }
            event leave { %2 endGame }
        })")
                  .arg(rooms)
                  .arg(needsSeals ? seals : QString());
    return scriptFrom(script.toUtf8());
}

} // namespace

class ProofsTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("press");
        QTest::addColumn<QString>("lock");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("doubt");
        const QString count = "<set variable='n'>n + 1</set>";
        QTest::newRow("unread counter") << count + "<print>${n} ${random(6)}</print>" << "" << "yes no" << "";
        QTest::newRow("threshold") << count << "<require>n >= 3</require>" << "yes no" << "";
        QTest::newRow("overshoot") << count << "<require>n = 3</require>" << "yes yes" << "";
        QTest::newRow("never even") << "<set variable='n'>n + 2</set>" << "<require>n = 3</require>"
                                    << "no yes" << "";
        QTest::newRow("text") << "<set variable='t'>t &amp; 'a'</set>" << "<require>t = 'aa'</require>"
                              << "yes yes" << "";
        QTest::newRow("remainder") << count << "<require>n % 7 = 3 and n > 20</require>" << "yes no" << "";
        QTest::newRow("never odd") << "<set variable='n'>n + 2</set>" << "<require>n % 4 = 1</require>"
                                   << "no yes" << "";
        QTest::newRow("unbounded") << count << "<require>n * n = 9</require>" << "yes open"
                                   << "'n' takes too many values, and a win depends on it. (story.xml:2:";
        QTest::newRow("no luck helps")
            << "<set variable='n'>random(6)</set>" << "<require>n > 1 and m = 1</require>" << "no yes" << "";
        QTest::newRow("reset") << "<reset>variables</reset><set variable='m'>1</set>"
                               << "<require>m and not n</require>" << "yes no" << "";
    }

    void verdicts()
    {
        QFETCH(QString, press);
        QFETCH(QString, lock);
        QFETCH(QString, expected);
        QFETCH(QString, doubt);
        const StoryPtr loaded = hall(press.toUtf8(), lock.toUtf8());
        const Proof proof = prove(*loaded, {.budget = {.bytes = 1U << 20U}});
        QCOMPARE(answers(proof), expected);
        const QString reason = reportProof(loaded->story, proof).doubt;
        QCOMPARE(doubt.isEmpty() ? reason : reason.left(doubt.size()), doubt);
    }

    void referenceVerdicts()
    {
        SKIP_WITHOUT_SHARED();
        const QJsonObject verdicts =
            QJsonDocument::fromJson(test::readFile(sharedPath("cases/verify/verdicts.json"))).object();
        QVERIFY(!verdicts.isEmpty());
        for (const QString &name : verdicts.keys()) {
            if (QFileInfo(sharedPath("cases/verify/" + name)).size() > 100'000)
                continue; // The benchmark checks these.
            const Proof proof =
                prove(*storyAt(sharedPath("cases/verify/" + name)), {.budget = {.seconds = 600}});
            QVERIFY2(proof.winnable == verdicts[name]["winnable"].toBool()
                         && proof.deadEnd == verdicts[name]["deadEnd"].toBool(),
                     qPrintable(name));
        }
    }

    void independentPuzzlesDoNotMultiply()
    {
        const StoryPtr loaded = leverRooms(20);
        const Proof proof = prove(*loaded, {.method = Method::Search});
        QCOMPARE(answers(proof), "yes no");
        QVERIFY(proof.effort.states < 20000);
    }

    void coupledLeversDoNotMultiply()
    {
        const StoryPtr loaded = coupledLeverRooms(12);
        QCOMPARE(findings(loaded->diagnostics), QString());
        const Proof proof =
            prove(*loaded, {.budget = {.seconds = 600, .bytes = 32U << 20U}, .method = Method::Search});
        QCOMPARE(answers(proof), "yes no");
        QVERIFY(proof.effort.states < 20000);
    }

    void liveFeaturesHaveRules_data()
    {
        QTest::addColumn<QString>("hall");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("reason");
        const QString door =
            "hitbox door { x 20 width 9 height 9 eventClick leave %1 }\nevent leave {\n%2\nendGame }\n";
        const QString button =
            "hitbox button { x 0 width 9 height 9 eventClick press %1 }\nevent press {\n%2\n}\n";
        const QString cat = "sheet rules\nhitbox cat { x 40 width 30 height 30 }\n";
        const auto sheet = [](const QString &conditions, const QString &action) {
            return QString("sheet rules { block { when {\n%1\n} do {\n%2\n} } }\n").arg(conditions, action);
        };

        QTest::newRow("a layer that is shown")
            << "layers { layer low\nlayer high { visible 0 } }\n" + door.arg("layer high", "")
                   + button.arg("layer low", "setLayer 1 visible 1")
            << "" << "yes no" << "";
        QTest::newRow("a layer that is hidden for good")
            << "layers { layer low\nlayer high }\n" + door.arg("layer high", "")
                   + button.arg("layer low", "setLayer 1 visible 0")
            << "" << "yes yes" << "";
        QTest::newRow("a thing that is put in front")
            << "layers { layer only }\nhitbox lid { x 20 width 9 height 9 }\n" + door.arg("", "")
                   + button.arg("", "restack lid")
            << "" << "yes yes" << "After this, a win needs door, which";
        QTest::newRow("a thing that follows")
            << button.arg("follows 1", "require \"location = 'yard'\"\nendGame")
                   + "hitbox gate { x 20 width 9 height 9 eventClick out }\nevent out { goto yard }"
            << "location yard { }" << "yes no" << "";
        QTest::newRow("a follower that has not come yet")
            << door.arg("visible 0", "") + button.arg("", "toggleHitBoxVisible door newValue 1")
            << "location yard { hitbox ghost { x 20 width 9 height 9 follows 1 } }" << "yes no" << "";
        QTest::newRow("an item whose place in the inventory does not matter")
            << door.arg("", "require \"has('key')\"")
                   + button.arg("",
                                "replaceInventoryItem coin { location yard oldLocation hall oldItem key }")
                   + "worlditem key { x 40 take 1 picture a.png }\nworlditem coin { x 400 }\n"
                     "hitbox slot { x 10 width 9 height 9 eventClick pay }\n"
                     "event pay { removeInventoryItem coin }"
            << "location yard { worlditem coin { } }" << "yes yes" << "";
        QTest::newRow("a function")
            << "sheet rules\n" + door.arg("", "require \"call('twice', n) = 4\"")
                   + button.arg("", "callFunction turn")
            << "variable n 0\nsheet rules {\nblock { when { on { verb function name turn } } do { set n \"(n "
               "+ 1) % 3\" } }\n"
               "block { when { on { verb function name twice } } do { return \"2 * argument(0)\" } } }"
            << "yes no" << "";
        QTest::newRow("a pose")
            << door.arg("", "require \"lamp.pose = 'on'\"") + button.arg("", "animate lamp pose \"'on'\"")
                   + "worlditem lamp { x 99\npose off { frame a.png }\npose on { frame b.png } }"
            << "" << "yes no" << "";
        QTest::newRow("a cat that strays out of the way")
            << cat + door.arg("", "") << sheet("", "move cat x \"random(40, 500)\"") << "yes no" << "";
        QTest::newRow("a cat that drifts across")
            << cat + door.arg("", "") << sheet("", "move cat x \"cat.x - 4\"") << "yes no" << "";
        QTest::newRow("real time for show")
            << "sheet rules\n" + door.arg("", "require n") + button.arg("", "set n 1")
            << "config { realTime 1 }\nvariable n 0\nvariable far 0\n"
                   + sheet("on { verb pointerDown }", "set far \"pointerX()\"")
            << "yes no" << "";
        QTest::newRow("a timer in real time")
            << door.arg("", "require n")
                   + button.arg("", "removeHitBox button\nwait 2\nset n 1\nwait 1\nset n 0")
            << "config { realTime 1 }\nvariable n 0" << "yes yes"
            << "";
        QTest::newRow("a win by the pointer")
            << "sheet rules\n" + door.arg("", "require \"n > 20\"")
            << "config { realTime 1 }\nvariable n 0\n" + sheet("on { verb pointerDown }", "set n 21")
            << "open open"
            << "A win depends on the pointer in real time, through 'pointerDown'.";
    }

    void liveFeaturesHaveRules()
    {
        QFETCH(QString, hall);
        QFETCH(QString, rest);
        QFETCH(QString, reason);
        const StoryPtr loaded = scriptFrom(("location hall {\n" + hall + "\n}\n" + rest).toUtf8());
        QVERIFY2(loaded->isPlayable(), qPrintable(findings(loaded->diagnostics)));
        for (const Method method : {Method::Search, Method::Diagrams}) {
            const Proof proof = prove(*loaded, {.budget = {.bytes = 8U << 20U}, .method = method});
            QTEST(answers(proof), "expected");
            QCOMPARE(reasonOf(*loaded, proof).left(reason.size()), reason);
        }
    }

    void aWayOutThatIsPutOffCounts()
    {
        const StoryPtr loaded = scriptFrom(R"(
            location menu { hitbox start { x 80 width 9 height 9 eventClick on }
                            event on { gotoLater offset 1 } }
            location level { hitbox door { x 30 width 9 height 9 eventClick on }
                             event on { gotoLater named "'cred' & 'its'" } }
            location credits { })");
        QCOMPARE(findings(loaded->diagnostics), QString());
        const ProofReport report =
            reportProof(loaded->story, prove(*loaded, {.budget = {.bytes = 1U << 20U}}));
        QCOMPARE(report.goal, "To win is to reach credits.");
        QCOMPARE(report.walkthrough, QStringList({"click start", "click door"}));
        const QByteArray map = mapAsDot(loaded->story);
        QVERIFY(map.contains("location0 -> location1;"));
        QVERIFY(map.contains("location1 -> beyond_location1;"));
    }

    void namesTheFatalCommandAndWhatItCost()
    {
        const StoryPtr loaded = hallWithDrain();
        const ProofReport report = reportProof(loaded->story, prove(*loaded));
        QCOMPARE(report.walkthrough, QStringList({"take key", "use door"}));
        QCOMPARE(report.deadEndPath, QStringList({"take key", "use button"}));
        QVERIFY2(report.obstacle.startsWith("After this, key is gone, and door needs it. (story.xml:3:"),
                 qPrintable(report.obstacle));
    }

    void anEndingLosesASideGoal()
    {
        const StoryPtr loaded = hall("", "");
        const Goal goal{.kind = Goal::Kind::Condition, .condition = *loaded->compileExpression("has('key')")};
        const ProofReport report = reportProof(loaded->story, prove(*loaded, {goal}));
        QCOMPARE(report.walkthrough, QStringList{"take key"});
        QCOMPARE(report.deadEndPath, QStringList{"use door"});
    }

    void keepsToItsBudget()
    {
        const StoryPtr loaded = leverRooms(3);
        for (const auto &[budget, cause] :
             {std::pair{Budget{.seconds = 0}, Doubt::Cause::OutOfTime},
              {Budget{.bytes = 1}, Doubt::Cause::OutOfMemory},
              {Budget{.isCancelled = [] { return true; }}, Doubt::Cause::Cancelled}}) {
            const Proof proof = prove(*loaded, {.budget = budget});
            QCOMPARE(answers(proof), "open open");
            QVERIFY(proof.doubt->cause == cause);
        }
    }

    void hintsAloneWin()
    {
        for (const StoryPtr &loaded :
             {leverRooms(4), hallWithDrain(),
              hall("<set variable='n'>floor(random(6))</set>", "<require>n = 5</require>")})
            QCOMPARE(followHints(hitMapOf(*loaded), Game(loaded).state()), QString());
    }

    // Nothing lasts before the ending, and the shortest way there is past the budget.
    void hintsKeepToTheirWay()
    {
        Game game(coupledLeverRooms(8, false));
        Adviser adviser;
        for (Budget budget{.seconds = 600, .bytes = 4U << 20U}; !game.state().ended; budget.seconds = 0) {
            const Advice advice = adviser.advise(game, picturesOf(loadedStoryOf(game.edition())), budget);
            QVERIFY(advice.command);
            QVERIFY(!game.play(*advice.command).refusal);
            for (std::size_t past = 0; past < game.history().size(); ++past)
                QVERIFY(game.history().at(past) != game.state());
        }
    }

    void hintsComeInThreeSteps()
    {
        Console console{Game(leverRooms(1))};
        QCOMPARE(console.enter("hint").advisedLine, "use lever0");
        transcript(console, "use lever0");
        const Turn turn = console.enter("hint");
        QCOMPARE(turn.advisedLine, "use door0");
        QCOMPARE(translated(turn.advice->steps),
                 QStringList({"Go to “room0”.", "Take a closer look at “seal”.", "Use “seal”."}));
    }

    void aLostGameTellsHowFarToUndo()
    {
        Console console{Game(hall("<set variable='n'>n + 1</set>", "<require>n = 1</require>"))};
        transcript(console, "use button; use button; take key; use button");
        const Advice advice = *console.enter("hint").advice;
        QVERIFY(advice.kind == Hint::Kind::Lost);
        QCOMPARE(advice.undoSteps, 3U);
        QVERIFY(Console(Game(hallWithDrain("<hints>0</hints>"))).enter("hint").advice->kind
                == Hint::Kind::SwitchedOff);
    }

    void chartsWhatNeedsWhat()
    {
        const StoryPtr loaded = leverRooms(2);
        const QByteArray dot = puzzleChartAsDot(hitMapOf(*loaded), prove(*loaded));
        // Two chains of lever, room and seal, which meet at the exit.
        QCOMPARE(dot.count("start ->"), 2);
        QCOMPARE(dot.count("-> step6"), 2);
        QCOMPARE(dot.count("->"), 8);
    }

    void aChartKeepsTextAsText()
    {
        const StoryPtr loaded =
            storyFrom("<story><locations><location id='a\"\\N&amp;lt;&lt;b>\\'/></locations></story>");
        const Result<QByteArray> svg = dotAsSvg(mapAsDot(loaded->story));
        QVERIFY2(svg, qPrintable(svg ? QString() : svg.error()));
        QXmlStreamReader reader(*svg);
        while (!reader.atEnd() && reader.name() != u"text")
            reader.readNext();
        QCOMPARE(reader.readElementText(), "a\"\\N&lt;<b>\\");
    }
};

QTEST_GUILESS_MAIN(ProofsTest)
#include "tst_proofs.moc"

#include "crosscheck.h"
#include "verdicts.h"
#include "verify/space/outcomes.h"

#include <QJsonArray>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

/// A hall with two buttons, and a door that wins if \a lock holds.
StoryPtr hall(const QString &first, const QString &second, const QString &lock, const QString &sheet = {})
{
    return scriptFrom(QString(R"(variable n 0
        variable m 0
        sheet rules {
            %4
        }
        location hall {
            sheet rules
            hitbox one { x 0 width 9 height 9 eventClick one }
            hitbox two { x 10 width 9 height 9 eventClick two }
            hitbox door { x 20 width 9 height 9 eventClick leave }
            event one {
                %1
            }
            event two {
                %2
            }
            event leave { require "%3"
                          endGame }
        })")
                          .arg(first, second, lock, sheet)
                          .toUtf8());
}

/// The game after \a lines, as `run` plays them.
State played(const StoryPtr &loaded, const QJsonArray &lines)
{
    Console console{Game(loaded)};
    for (const QJsonValue line : lines) {
        if (console.enter(line.toString()).refusal)
            return {};
    }
    return console.game().state();
}

} // namespace

class LuckAndTimeTest : public QObject
{
    Q_OBJECT

private slots:
    void areChoicesOfTheWorld_data()
    {
        for (const char *column : {"first", "second", "lock", "sheet", "expected", "doubt"})
            QTest::addColumn<QString>(column);
        const QString once = "removeHitBox one\n";
        const QString die = "set n \"floor(random(6))\"";
        const auto row = [](const char *name, const QString &first, const QString &second,
                            const QString &lock, const QString &sheet, const QString &expected,
                            const QString &doubt = {}) {
            QTest::newRow(name) << first << second << lock << sheet << expected << doubt;
        };

        row("a die", die, "", "n = 5", "", "yes no");
        row("no such face", die, "", "n = 6", "", "no yes");
        row("one throw", once + die, "", "n = 5", "", "yes yes");
        row("rare bad luck", once + "set n \"random(10000) < 1\"\nset m 1", "", "m and not n", "", "yes yes");
        row("rare good luck", once + "set n \"ceil(random(1000))\"", "", "n = 777", "", "yes yes");
        row("a stored fraction", "set n \"random(6)\"", "", "n > 2 and n < 2.5", "", "yes no");
        row("two draws", "set n \"choose(1, 2) * 10 + round(random(3))\"", "", "n = 23", "", "yes no");
        row("a product", "set n \"random(2) * random(2)\"", "", "n > 1", "", "yes open",
            "Chance has too many outcomes");
        row("a lottery", "set n \"floor(random(1000000))\"", "", "n > 5", "", "yes open",
            "Chance has too many outcomes");
        row("luck in the opening", "", "", "n = 3",
            "block { when { require \"n = 0\" } do { set n \"choose(1, 2, 3)\" } }", "yes yes");

        row("a delay", "wait 5\nset n 1", "", "n", "", "yes no");
        row("one chance in time", once + "set n 1\nwait 5\nset n 0", "", "n", "", "yes yes");
        row("a door that is pulled again and again", "set n 1\nwait 5\nset n 0", "", "n", "", "yes no");
        row("too slow", once + "set n 1\nwait 5\nset n 0", "require n\nwait 6\nset m 1", "n and m", "",
            "no yes");
        row("in time", "require \"not n\"\nset n 1\nwait 5\nset n 0", "require n\nwait 4\nset m 1", "n and m",
            "", "yes no");
        row("a guard", "", "", "n", "block { when { every 2.5 } do { set n \"1 - n\" } }", "yes no");
        row("a stopwatch", "set n time\nset m 1", "", "m and time - n >= 3 and time - n < 5", "", "yes no");
        row("a stopwatch that runs once", once + "set n \"time + 2\"\nset m 1", "", "m and time < n", "",
            "yes yes");
        row("a deadline", "", "", "time >= 3 and time < 5", "", "yes yes");
        row("a wait that the window never makes", once + "wait 4\nset n 1\nwait 2\nset n 0",
            "removeHitBox two\nrequire \"not n\"\nwait 2\nset m 1\nwait 2\nset m 0", "n and m", "",
            "open open", "A win needs the player to act between");
    }

    void areChoicesOfTheWorld()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, lock);
        QFETCH(QString, sheet);
        QFETCH(QString, doubt);
        const StoryPtr loaded = hall(first, second, lock, sheet);
        QVERIFY2(loaded->isPlayable(), qPrintable(findings(loaded->diagnostics)));
        for (const Method method : {Method::Search, Method::Diagrams}) {
            const Proof proof =
                prove(*loaded, {.budget = {.seconds = 600, .bytes = 16U << 20U}, .method = method});
            QTEST(answers(proof), "expected");
            const QJsonObject json = proofAsJson(loaded->story, proof);
            QCOMPARE(json["reason"].toString().left(doubt.isEmpty() ? -1 : doubt.size()), doubt);
            if (proof.winnable == true)
                QVERIFY(played(loaded, json["walkthrough"].toArray()).ended);
            if (proof.deadEnd == true) {
                const State lost = played(loaded, json["deadEndPath"].toArray());
                QVERIFY(lost.location);
                const HitMap hits = hitMapOf(*loaded);
                QVERIFY(Hinter(hits).find(std::span(&lost, 1)).kind == Hint::Kind::Lost);
            }
        }
    }

    void evidenceKeepsToTheSeedThatItIsGiven()
    {
        const StoryPtr loaded = hall("set n \"floor(random(6))\"", "", "n = 5");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Proof proof = prove(*loaded, {.seed = seed});
            QCOMPARE(proof.walkthroughSeed, seed);
            QCOMPARE(proofAsJson(loaded->story, proof)["walkthrough"][0].toString(), "click one");
        }
    }

    void chanceElsewhereDoesNotLengthenAWalkthrough()
    {
        const StoryPtr loaded = scriptFrom(R"(variable n 0
            location hall {
                hitbox crank { x 0 width 9 height 9 eventClick crank }
                hitbox clock { x 10 width 9 height 9 eventUse clock }
                hitbox die { x 20 width 9 height 9 eventLook die }
                event crank { set n "n + 1"
                              require "n = 3"
                              endGame }
                event clock { wait 3
                              endGame }
                event die { require "n = 4 and random(2) > 1"
                            set n 0 }
            })");
        for (const Method method : {Method::Search, Method::Diagrams})
            QCOMPARE(prove(*loaded, {.method = method}).walkthrough.size(), 2U);
    }

    void aDrawWithTooManyOutcomesIsEnumeratedOnce()
    {
        const StoryPtr loaded = hall("set n \"floor(random(100000))\"", "", "n = m + 5");
        const Story &story = loaded->story;
        const HitMap hits = hitMapOf(*loaded);
        const auto rules = proving::deriveRules(candidateGoals(story).front(), {hits});
        const State start = begin(story, State::initial(story)).state;
        const auto countOutcomes = [&] {
            int count = 0;
            const command::Act click{.verb = Verb::click, .target = ThingId::at(0)};
            proving::forEachOutcome(
                *rules, [&](StepOptions options) { return step(story, start, click, options); },
                [&](Outcome &, const std::vector<proving::Draw> &) { ++count; });
            return count;
        };
        const int first = countOutcomes();
        QVERIFY(rules->tooManyOutcomes);
        QVERIFY(countOutcomes() < first / 10);
    }

    void aScenarioCarriesItsSeed()
    {
        const StoryPtr loaded = hall("removeHitBox one\nset n \"ceil(random(1000))\"", "", "n = 777");
        const Proof proof = prove(*loaded);
        QVERIFY(proof.walkthroughSeed != 0);
        const QString scenario =
            pathAsScenario(loaded->story, proof.walkthrough, "A win.", proof.walkthroughSeed);
        QCOMPARE(scenario.split('\n').at(1), QString("restart with seed %1").arg(proof.walkthroughSeed));
    }

    void aSeedIsAWholeNumber()
    {
        Console console{Game(hall("", "", "1"))};
        for (const char *line :
             {"restart with seed", "restart with seed -1", "restart with seed 1.5", "restart with 7"})
            QCOMPARE(console.enter(line).refusal.value_or(""),
                     "Write it as 'restart with seed N', where N is a whole number from 0 up.");
    }

    // The quick way is a gamble, which some seeds lose.
    void hintsGoRoundBadLuck()
    {
        const StoryPtr loaded =
            hall("block { when { require \"random(2) < 1\" } do { endGame lost 1 } }\nset n 3",
                 "set n \"min(n + 1, 3)\"", "n = 3");
        const HitMap hits = hitMapOf(*loaded);
        for (std::uint64_t seed = 0; seed < 8; ++seed)
            QCOMPARE(followHints(hits, Game(loaded, seed).state()), QString());
    }
};

QTEST_GUILESS_MAIN(LuckAndTimeTest)
#include "tst_luckandtime.moc"

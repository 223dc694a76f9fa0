#include "crosscheck.h"
#include "randomstory.h"
#include "support/stories.h"
#include "walkingstory.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

class RandomProofsTest : public QObject
{
    Q_OBJECT

private slots:
    /// LATCHKEY_STORIES and LATCHKEY_FIRST_SEED make a longer or another run.
    void agreeWithThePlainSearch()
    {
        const int first = qEnvironmentVariableIntValue("LATCHKEY_FIRST_SEED");
        const int asked = qEnvironmentVariableIntValue("LATCHKEY_STORIES");
        const int stories = asked > 0 ? asked : 600;
        Tally classic;
        Tally extended;
        int faults = 0;
        for (int seed = first; seed < first + stories && faults < 5; ++seed) {
            Tally &tally = isClassic(seed) ? classic : extended;
            if (const QString fault = crossCheck(seed, tally); !fault.isEmpty()) {
                qWarning("Seed %d: %s\n%s", seed, qPrintable(fault), randomStory(seed).constData());
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
        QCOMPARE(classic.undecided, classic.outOfMemory);
        QVERIFY(classic.outOfMemory * 1000 <= classic.stories);
        for (const auto &[kind, tally] : {std::pair{"classic", classic}, {"extended", extended}}) {
            qInfo("%d %s: %d unwinnable, %d with a dead end, %d flawless, %d undecided, %d ambiguous; %d "
                  "searched to the end, %d with fouls, %d lost by one",
                  tally.stories, kind, tally.unwinnable, tally.withDeadEnd, tally.flawless, tally.undecided,
                  tally.ambiguous, tally.complete, tally.withFouls, tally.decidedByFairness);
            QVERIFY(std::min({tally.unwinnable, tally.withDeadEnd, tally.flawless}) > tally.stories / 10);
            QVERIFY(tally.complete > tally.stories / 2);
            QVERIFY(tally.withFouls > tally.stories / 5 && tally.decidedByFairness > tally.stories / 30);
            QVERIFY(tally.undecided < tally.stories / 10);
        }
    }

    void walkingStoriesAgreeWithThePlainSearch()
    {
        const int first = qEnvironmentVariableIntValue("LATCHKEY_FIRST_SEED");
        const int asked = qEnvironmentVariableIntValue("LATCHKEY_STORIES");
        Tally tally;
        int faults = 0;
        for (int seed = first; seed < first + (asked > 0 ? asked : 400) && faults < 5; ++seed) {
            if (const QString fault = crossCheckWalking(seed, tally); !fault.isEmpty()) {
                qWarning("Seed %d: %s\n%s", seed, qPrintable(fault), randomWalkingStory(seed).constData());
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
        qInfo("%d walking: %d unwinnable, %d with a dead end, %d flawless, %d undecided; %d searched to the "
              "end",
              tally.stories, tally.unwinnable, tally.withDeadEnd, tally.flawless, tally.undecided,
              tally.complete);
        QVERIFY(std::min({tally.unwinnable, tally.withDeadEnd, tally.flawless}) > tally.stories / 10);
        QVERIFY(tally.complete > tally.stories * 3 / 4);
        QVERIFY(tally.undecided < tally.stories / 20);
    }

    void storiesCompileAndUseEveryAction()
    {
        QString errors;
        std::set<std::size_t> kinds;
        for (int seed = 0; seed < 5000; ++seed) {
            const StoryPtr loaded = storyFrom(seed % 10 == 0 ? randomWalkingStory(seed) : randomStory(seed));
            errors += findings(loaded->diagnostics);
            for (const Body &body : loaded->story.bodies) {
                for (const Action &action : body.actions)
                    kinds.insert(action.effect.index());
            }
        }
        QVERIFY2(!errors.contains(u"error"), qPrintable(errors.split(u'\n').filter(u"error").join(u'\n')));
        QCOMPARE(kinds.size(), std::variant_size_v<decltype(Action::effect)>);
    }
};

QTEST_MAIN(RandomProofsTest)
#include "tst_randomproofs.moc"

#include "crosscheck.h"
#include "inputstory.h"
#include "puzzlestory.h"
#include "randomstory.h"
#include "support/stories.h"
#include "walkingstory.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

namespace {

/// Runs \a check on so many seeds, and returns how many fail. LATCHKEY_STORIES and LATCHKEY_FIRST_SEED make a
/// longer or another run.
int faultsIn(int stories, const std::function<QString(int)> &check, QByteArray (*storyOf)(std::uint64_t))
{
    const int first = qEnvironmentVariableIntValue("LATCHKEY_FIRST_SEED");
    const int asked = qEnvironmentVariableIntValue("LATCHKEY_STORIES");
    int faults = 0;
    for (int seed = first; seed < first + (asked > 0 ? asked : stories) && faults < 5; ++seed) {
        if (const QString fault = check(seed); !fault.isEmpty()) {
            qWarning("Seed %d: %s\n%s", seed, qPrintable(fault), storyOf(seed).constData());
            ++faults;
        }
    }
    return faults;
}

void report(const char *kind, const Tally &tally)
{
    qInfo("%d %s: %d unwinnable, %d with a dead end, %d flawless, %d undecided, %d ambiguous; %d searched to "
          "the end, "
          "%d with fouls, %d lost by one",
          tally.stories, kind, tally.unwinnable, tally.withDeadEnd, tally.flawless, tally.undecided,
          tally.ambiguous, tally.complete, tally.withFouls, tally.decidedByFairness);
    QVERIFY(std::min({tally.unwinnable, tally.withDeadEnd, tally.flawless}) > tally.stories / 10);
    QVERIFY(tally.complete > tally.stories / 2);
    QVERIFY(tally.undecided < tally.stories / 20);
}

} // namespace

class RandomProofsTest : public QObject
{
    Q_OBJECT

private slots:
    void agreeWithThePlainSearch()
    {
        Tally classic;
        Tally extended;
        QCOMPARE(faultsIn(
                     600, [&](int seed) { return crossCheck(seed, isClassic(seed) ? classic : extended); },
                     randomStory),
                 0);
        QCOMPARE(classic.undecided, classic.outOfMemory);
        QVERIFY(classic.outOfMemory * 1000 <= classic.stories);
        for (const auto &[kind, tally] : {std::pair{"classic", classic}, {"extended", extended}}) {
            report(kind, tally);
            QVERIFY(tally.withFouls > tally.stories / 5 && tally.decidedByFairness > tally.stories / 30);
        }
    }

    void walkingStoriesAgreeWithThePlainSearch()
    {
        Tally tally;
        QCOMPARE(
            faultsIn(400, [&](int seed) { return crossCheckWalking(seed, tally); }, randomWalkingStory), 0);
        report("walking", tally);
    }

    void mixturesOfPuzzlesAgreeWithThePlainSearch()
    {
        Tally tally;
        QCOMPARE(
            faultsIn(336, [&](int seed) { return crossCheckPuzzles(seed, tally); }, randomPuzzleStory), 0);
        report("of puzzles", tally);
    }

    void typedAndDraggedPuzzlesAgreeWithThePlainSearch()
    {
        Tally tally;
        QCOMPARE(faultsIn(336, [&](int seed) { return crossCheckInputs(seed, tally); }, randomInputStory), 0);
        report("typed or dragged", tally);
    }

    void storiesCompileAndUseEveryAction()
    {
        QString errors;
        std::set<std::size_t> kinds;
        for (int seed = 0; seed < 5000; ++seed) {
            constexpr std::array others{randomWalkingStory, randomPuzzleStory, randomInputStory};
            const StoryPtr loaded =
                storyFrom((seed % 10 < std::ssize(others) ? others.at(seed % 10) : randomStory)(seed));
            errors += findings(loaded->diagnostics);
            for (const Body &body : loaded->story.bodies) {
                for (const Action &action : body.actions)
                    kinds.insert(action.effect.index());
            }
        }
        QVERIFY2(!errors.contains(u"error"), qPrintable(errors.split(u'\n').filter(u"error").join(u'\n')));
        // It needs real time, in which no plain search ends.
        kinds.insert(decltype(Action::effect)(action::Scroll()).index());
        QCOMPARE(kinds.size(), std::variant_size_v<decltype(Action::effect)>);
    }
};

QTEST_MAIN(RandomProofsTest)
#include "tst_randomproofs.moc"

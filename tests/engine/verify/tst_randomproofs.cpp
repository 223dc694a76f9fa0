#include "crosscheck.h"
#include "randomstory.h"
#include "support/stories.h"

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
        Tally tally;
        int faults = 0;
        for (int seed = first; seed < first + stories && faults < 5; ++seed) {
            if (const QString fault = crossCheck(seed, tally); !fault.isEmpty()) {
                qWarning("Seed %d: %s\n%s", seed, qPrintable(fault), randomStory(seed).constData());
                ++faults;
            }
        }
        qInfo("%d unwinnable, %d with a dead end, %d flawless, %d undecided; %d searched to the end",
              tally.unwinnable, tally.withDeadEnd, tally.flawless, tally.undecided, tally.complete);
        QCOMPARE(faults, 0);
        QVERIFY(std::min({tally.unwinnable, tally.withDeadEnd, tally.flawless}) > stories / 10);
        QVERIFY(tally.complete > stories / 2);
        QVERIFY(tally.undecided < stories / 10);
    }

    // An action that the compiler drops would test nothing.
    void storiesCompile()
    {
        QString errors;
        for (int seed = 0; seed < 200; ++seed)
            errors += findings(storyFrom(randomStory(seed))->diagnostics);
        QVERIFY2(!errors.contains(u"error"), qPrintable(errors));
    }
};

QTEST_GUILESS_MAIN(RandomProofsTest)
#include "tst_randomproofs.moc"

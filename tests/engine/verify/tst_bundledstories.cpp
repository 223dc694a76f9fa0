#include "reports/proofreport.h"
#include "reports/proving.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;

class BundledStoriesTest : public QObject
{
    Q_OBJECT

private slots:
    void canBeWonAndHaveNoDeadEnd_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList folders =
            QDir(sourcePath("stories")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!folders.isEmpty());
        for (const QFileInfo &folder : folders)
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

    void canBeWonAndHaveNoDeadEnd()
    {
        QFETCH(QString, path);
        const StoryPtr loaded = storyAt(path);
        const Proof proof = prove(*loaded, {.budget = {.seconds = 600}, .listsEndings = true});
        QVERIFY2(proof.winnable == true && proof.deadEnd == false,
                 qPrintable(proofAsText(loaded->story, proof)));
        for (const EndingId ending : loaded->story.endings.ids())
            QVERIFY(loaded->story.endings[ending].lost && proof.endings[ending] == Reach::Fairly);
    }
};

QTEST_MAIN(BundledStoriesTest)
#include "tst_bundledstories.moc"

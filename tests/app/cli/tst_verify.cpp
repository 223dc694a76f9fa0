#include "support/program.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace latchkey::test;

class VerifyTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QFile file(m_story);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("<story><locations><location id='hall'><hitboxes><hitbox id='door' width='9' height='9' "
                   "eventUseWith='unlock'/>"
                   "<hitbox id='drain' x='99' width='9' height='9' "
                   "eventUseWith='drop'/></hitboxes><worlditems><worlditem id='key' "
                   "take='1'/></worlditems>"
                   "<events><unlock><requireInventoryItemUseWith>key</"
                   "requireInventoryItemUseWith><goto>yard</goto></unlock>"
                   "<drop><removeInventoryItem>key</removeInventoryItem></drop></events></location>"
                   "<location id='yard'/></locations></story>");
    }

    void writesBothPaths()
    {
        const QString won = m_folder.filePath("won.scenario");
        const QString lost = m_folder.filePath("lost.scenario");
        const Finished verified =
            runProgram({"verify", m_story, "--json", "--walkthrough", won, "--dead-end", lost});
        QCOMPARE(verified.status, 1);
        const QJsonObject answer = verified.jsonLines().value(0);
        QCOMPARE(answer["goal"], QJsonArray{"yard"});
        QCOMPARE(answer["walkthrough"], QJsonArray({"take key", "use key with door"}));
        QCOMPARE(answer["deadEndPath"], QJsonArray({"take key", "use key with drain"}));
        QCOMPARE(runProgram({"test", m_story, won, lost}).status, 0);
    }

    void statuses_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("status");
        QTest::newRow("side goal") << QStringList{"--goal-that", "has('key')"} << 0;
        QTest::newRow("location") << QStringList{"--goal", "yard"} << 1;
        QTest::newRow("no such location") << QStringList{"--goal", "attic"} << 2;
        QTest::newRow("bad expression") << QStringList{"--goal-that", "has("} << 2;
        QTest::newRow("bad budget") << QStringList{"--seconds", "soon"} << 2;
        QTest::newRow("no memory") << QStringList{"--megabytes", "0.0001"} << 3;
    }

    void statuses()
    {
        QFETCH(QStringList, options);
        QTEST(runProgram(QStringList{"verify", m_story} + options).status, "status");
    }

    void runGivesHints()
    {
        const QList<QJsonObject> turns =
            runProgram({"run", m_story, "--json"}, "hint\ntake key\nuse key with drain\nhint\n").jsonLines();
        QCOMPARE(turns.value(1)["hint"], "take key");
        QVERIFY(turns.value(4)["hint"].isNull());
        QCOMPARE(turns.value(4)["reason"], "This game can no longer be won. Commands to undo: 1.");
    }

    void chartsByExtension()
    {
        QCOMPARE(runProgram({"chart", m_story, "-o", m_folder.filePath("chart.svg")}).status, 0);
        QVERIFY(readFile(m_folder.filePath("chart.svg")).contains(">take key</text>"));
        QCOMPARE(runProgram({"chart", m_story, "--map", "-o", m_folder.filePath("map.dot")}).status, 0);
        QVERIFY(readFile(m_folder.filePath("map.dot")).contains("location0 -> location1 [style=dashed]"));
        QCOMPARE(runProgram({"chart", m_story, "-o", m_folder.filePath("chart.png")}).status, 2);
    }

private:
    QTemporaryDir m_folder;
    QString m_story = m_folder.filePath("story.xml");
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "tst_verify.moc"

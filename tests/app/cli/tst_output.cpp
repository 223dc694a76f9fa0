#include "support/program.h"
#include "support/scratchfolder.h"

#include <QFileInfo>
#include <QImage>
#include <QTest>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray shed = R"(config { title Shed }
location yard
{
    name Yard
    worlditem key take 1 picture art/key.png
    hitbox door eventUseWith unlock width 9 height 9 x 100
    hitbox drain eventUseWith drop width 9 height 9 x 200
    event unlock { endGame }
    event drop { removeInventoryItem key }
}
)";

QByteArray german(const QByteArray &source)
{
    return "<TS language='de'><context><message><source>" + source
           + "</source><translation>Hof</translation></message></context></TS>";
}

/// Two stories, and other people's files beside them.
class Desk : public ScratchFolder
{
public:
    Desk()
    {
        write(u"shed/main.story"_s, shed);
        write(u"shed/walk.scenario"_s, "# A way to win.\ntake key\nexpect has key\n");
        write(u"shed/art/sketch.svg"_s, "<svg xmlns='http://www.w3.org/2000/svg'/>");
        write(u"shed/translations/de.ts"_s, german("Yard"));
        write(u"other/game.xml"_s, "<story><config><title>Other</title></config><locations><location "
                                   "id='yard' name='Yard'/></locations></story>");
        write(u"other/translations/de.ts"_s, german("Yard"));
        write(u"stranger.ts"_s, german("Court"));
        for (const char *name :
             {"notes.png", "notes.dot", "notes.xsd", "notes.ts", "notes.latchkey", "notes.save"})
            write(QString::fromUtf8(name), "{\"my\": \"notes\"}");
        QImage dot(8, 8, QImage::Format_RGB32);
        dot.fill(Qt::red);
        for (const QString &name : {u"shed/art/key.png"_s, u"other/draft.png"_s, u"photo.png"_s})
            dot.save(path(name));
        QFile::link(path(u"other/game.xml"_s), path(u"other/link.xml"_s));
        QFile::link(path(u"shed/art/key.png"_s), path(u"link.png"_s));
    }

    /// In \a line, "@" stands for this folder.
    Finished run(const QString &line, const QByteArray &input = {}) const
    {
        return runProgram(line.split(u' ').replaceInStrings(u"@"_s, path() + u'/'), input);
    }
};

void addCommands(std::initializer_list<const char *> commands)
{
    QTest::addColumn<QString>("command");
    for (const char *command : commands)
        QTest::newRow(command) << QString::fromUtf8(command);
}

} // namespace

class OutputTest : public QObject
{
    Q_OBJECT

private slots:
    void workIsReplacedOnlyByForce_data()
    {
        addCommands({"convert @shed -o @other/game.xml",
                     "convert @shed -o @other/link.xml",
                     "verify @shed --walkthrough @shed/walk.scenario",
                     "verify @shed --dead-end @shed/main.story",
                     "test @shed --junit @other/game.xml",
                     "test @shed --junit @other/link.xml",
                     "chart @shed --map -o @shed/art/sketch.svg",
                     "chart @shed --map -o @notes.dot",
                     "render @shed -o @shed/art/key.png",
                     "render @shed -o @link.png",
                     "render @shed -o @other/draft.png",
                     "render @shed -o @notes.png",
                     "render @photo.png -o @photo.png",
                     "schema -o @other/game.xml",
                     "schema -o @notes.xsd",
                     "pack @shed -o @notes.latchkey",
                     "translate @shed fr -o @shed/translations/de.ts",
                     "translate @shed de -o @other/translations/de.ts",
                     "translate @shed de -o @stranger.ts",
                     "translate @shed de -o @notes.ts"});
    }
    void workIsReplacedOnlyByForce()
    {
        QFETCH(QString, command);
        const Desk desk;
        const QString target = desk.path(command.section(u'@', -1));
        const QByteArray before = readFile(target);
        const Finished refused = desk.run(command);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(u"--force"), qPrintable(refused.err));
        QCOMPARE(readFile(target), before);
        QVERIFY(desk.run(command + u" --force"_s).status < 2);
        QVERIFY(readFile(target) != before);
    }

    void ownOutputNeedsNoFlag_data()
    {
        addCommands({"test @shed --junit @shed/report.xml", "chart @shed --map -o @shed/map.svg",
                     "chart @shed --map -o @shed/map.dot", "render @shed -o @shed/yard.png",
                     "render @shed -o @photo.png", "pack @shed -o @shed/shed.latchkey",
                     "translate @shed de -o @shed/translations/de.ts", "translate @shed de -o @copy.ts"});
    }
    void ownOutputNeedsNoFlag()
    {
        QFETCH(QString, command);
        const Desk desk;
        const QString target = desk.path(command.section(u'@', -1));
        QCOMPARE(desk.run(command).status, 0);
        const QByteArray before = readFile(target);
        desk.write(u"shed/main.story"_s,
                   QByteArray(shed).replace("take 1", "take 1 x 50") + "location hall name Hall");
        desk.write(u"shed/more.scenario"_s, "take key");
        QCOMPARE(desk.run(command).status, 0);
        QVERIFY(readFile(target) != before);
    }

    void theSameOutputNeedsNoFlag()
    {
        const Desk desk;
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(desk.run(u"convert @shed -o @copy/story.xml"_s).status, 0);
            QVERIFY(desk.run(u"verify @shed --walkthrough @shed/won.scenario"_s).status < 2);
        }
    }

    void outputThatAStoryShowsIsItsArt()
    {
        const Desk desk;
        const QStringList commands{u"render @shed -o @shed/art/yard.png"_s,
                                   u"chart @shed --map -o @shed/art/map.svg"_s};
        for (const QString &command : commands)
            QCOMPARE(desk.run(command).status, 0);
        desk.write(u"shed/main.story"_s, QByteArray(shed).replace("name Yard", "background art/map.svg")
                                             + "location b background Art/Yard.png");
        for (const QString &command : commands)
            QCOMPARE(desk.run(command).status, 2);
    }

    void aPackReplacesNeitherAStrangerNorItself()
    {
        const Desk desk;
        QCOMPARE(desk.run(u"pack @other/game.xml -o @a.latchkey"_s).status, 0);
        QCOMPARE(desk.run(u"pack @shed -o @a.latchkey"_s).status, 2);
        QCOMPARE(desk.run(u"pack @a.latchkey -o @a.latchkey"_s).status, 2);
    }

    void aNewStoryReplacesAnotherOnlyByForce()
    {
        const Desk desk;
        const QString old = desk.write(u"old/story.xml"_s, "mine");
        QCOMPARE(desk.run(u"new @old"_s).status, 2);
        QCOMPARE(readFile(old), "mine");
        QCOMPARE(desk.run(u"new @old --force"_s).status, 0);
        QCOMPARE(desk.run(u"check @old"_s).status, 0);
    }

    void savingReplacesOnlySaves()
    {
        const Desk desk;
        const auto isRefused = [&](const QString &name, const QString &flag = {}) {
            return desk.run(u"run @shed --json"_s + flag, "save " + desk.path(name).toUtf8())
                .jsonLines()
                .at(1)[u"refused"]
                .toBool();
        };
        QVERIFY(isRefused(u"shed/main.story"_s) && isRefused(u"notes.save"_s));
        QCOMPARE(readFile(desk.path(u"shed/main.story"_s)), shed);
        QVERIFY(!isRefused(u"my.save"_s) && !isRefused(u"my.save"_s));
        QVERIFY(!isRefused(u"notes.save"_s, u" --force"_s));

        desk.write(u"shed/walk.scenario"_s,
                   "save main.story\nsave " + desk.path(u"shed/main.story"_s).toUtf8());
        QCOMPARE(desk.run(u"test @shed"_s).status, 0);
        QCOMPARE(readFile(desk.path(u"shed/main.story"_s)), shed);
    }

    void aReportIsGreenOnlyIfTheRunSucceeds_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("error") << shed + "event e { goto nowhere }" << u"@shed"_s
                               << "no location 'nowhere'"_ba;
        QTest::newRow("broken") << "location {"_ba << u"@shed"_s << "main.story:1:"_ba;
        QTest::newRow("no story") << shed << u"@absent"_s << "no file or folder"_ba;
        QTest::newRow("no scenario") << shed << u"@other/game.xml"_s << "has no scenario"_ba;
        QTest::newRow("missing scenario") << shed << u"@shed walk.scenario absent"_s << "does not exist"_ba;
        QTest::newRow("bad seed") << shed << u"@shed --seed x"_s << "whole number"_ba;
    }
    void aReportIsGreenOnlyIfTheRunSucceeds()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, arguments);
        QFETCH(QByteArray, cause);
        const Desk desk;
        QCOMPARE(desk.run(u"test @shed --junit @report.xml"_s).status, 0);
        QVERIFY(readFile(desk.path(u"report.xml"_s)).contains(R"(tests="1" failures="0" errors="0")"));
        desk.write(u"shed/main.story"_s, script);
        QVERIFY(desk.run(u"test --junit @report.xml "_s + arguments).status > 0);
        const QByteArray report = readFile(desk.path(u"report.xml"_s));
        QVERIFY2(report.contains(R"(errors="1")") && report.contains(cause), report.constData());
    }

    void aFullStandardOutputFailsTheCommand_data()
    {
        addCommands({"schema", "--version", "check shed --json", "test shed", "verify shed", "run shed",
                     "tree shed/main.story", "translate shed de"});
    }
    void aFullStandardOutputFailsTheCommand()
    {
        QFETCH(QString, command);
        const Desk desk;
        const Finished finished = runProgram(
            {u"-c"_s, u"cd \"$1\" && \"$0\" %1 >/dev/full"_s.arg(command), programPath(), desk.path()}, {},
            u"sh"_s);
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(u"No space left on device"), qPrintable(finished.err));
    }

    void aFileThatCannotBeWrittenFailsWithTheReason_data()
    {
        addCommands({"convert @shed -o @photo.png/a/story.xml", "new @photo.png/a", "schema -o @photo.png/a",
                     "test @shed --junit @photo.png/a", "pack @shed -o @photo.png/a.latchkey",
                     "verify @shed --walkthrough @photo.png/a"});
    }
    void aFileThatCannotBeWrittenFailsWithTheReason()
    {
        QFETCH(QString, command);
        const Finished finished = Desk().run(command);
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(u"Not a directory"), qPrintable(finished.err));
    }
};

QTEST_GUILESS_MAIN(OutputTest)
#include "tst_output.moc"

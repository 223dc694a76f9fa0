#include "support/program.h"
#include "support/scratchfolder.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray story(const QByteArray &events = {})
{
    return "<story><locations><location id='hof'><worlditems><worlditem id='schlüssel' take='1' "
           "eventUse='use'/>"
           "</worlditems><events><use/>\n"
           + events + "</events></location></locations></story>";
}

/// Runs `latchkey` under the shell's \a settings, with a terminal for its output.
QString onATerminal(const QString &settings, const QString &arguments)
{
    const QString command = u"%1 '%2' %3"_s.arg(settings, programPath(), arguments);
    const Finished finished = runProgram({u"-qc"_s, command, u"/dev/null"_s}, {}, u"script"_s);
    // Only `script` itself writes to the error stream, to say why it could not open a terminal.
    return QString(finished.out + finished.err).remove(u'\r');
}

} // namespace

/// `check`, `test` and `schema`, as an author calls them.
class CheckingTest : public QObject
{
    Q_OBJECT

private slots:
    void bundledStoriesAreFlawless_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &folder :
             QDir(sourcePath(u"stories"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }
    void bundledStoriesAreFlawless()
    {
        QFETCH(QString, folder);
        const Finished checked = runProgram({u"check"_s, folder});
        QCOMPARE(checked.out + checked.err, QString());
        QCOMPARE(checked.status, 0);
        const Finished tested = runProgram({u"test"_s, folder});
        QVERIFY2(tested.status == 0, qPrintable(tested.out + tested.err));
    }

    void referenceScenariosPass()
    {
        SKIP_WITHOUT_SHARED();
        for (const QString &name : {u"sheets"_s, u"prototypes"_s, u"script"_s}) {
            const Finished tested = runProgram({u"test"_s, sharedPath(u"cases/extended/"_s + name)});
            QVERIFY2(tested.status == 0, qPrintable(tested.out + tested.err));
        }
    }

    void aDamagedPictureIsNamedInOurWords_data()
    {
        const QByteArray png = readFile(sourcePath(u"stories/dry-spell/art/title.png"_s));
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("PNG header") << QByteArray(png).replace(24, 2, "xx");
        QTest::newRow("PNG pixels") << QByteArray(png).replace(png.size() / 2, 4, "xxxx");
        QTest::newRow("PNG end") << png.chopped(30);
        QTest::newRow("JPEG") << "\xFF\xD8 and nothing else \xFF\xD9"_ba;
    }
    void aDamagedPictureIsNamedInOurWords()
    {
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        const QString picture = folder.write(u"art"_s, content);
        folder.write(u"story.xml"_s,
                     "<story><locations><location id='a' background='art'/></locations></story>");
        for (const Finished &finished :
             {runProgram({u"check"_s, folder.path()}),
              runProgram({u"render"_s, picture, u"-o"_s, folder.path(u"out.png"_s)})}) {
            const QString said = finished.out + finished.err;
            QVERIFY2(said.contains(u"damaged") && !said.contains(u"libpng") && !said.contains(u"qt.gui"),
                     qPrintable(said));
            QVERIFY(finished.status != 0);
        }
    }

    void pangoKeepsItsComplaintsToItself()
    {
        const ScratchFolder folder;
        const QString picture = folder.write(
            u"a.svg"_s,
            "<svg width='80' height='60' viewBox='0 0 3e5 2e5'><text font-size='7e4'>A</text></svg>");
        const QString said = runProgram({u"render"_s, picture, u"-o"_s, folder.path(u"a.png"_s)}).err;
        QVERIFY2(said.contains(u"font-size") && !said.contains(u"Pango"), qPrintable(said));
    }

    void checkExits_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("finding");
        QTest::newRow("warning") << story("<idle/>") << 0
                                 << u":2:2: warning: nothing runs the event 'idle'\n"_s;
        QTest::newRow("error") << story("<use/>") << 1
                               << u":2:2: error: the id 'use' is already used on line 1\n"_s;
        QTest::newRow("broken") << story("& ") << 2
                                << u":2:1: error: a bare '&' must be written as '&amp;'\n"_s;
    }
    void checkExits()
    {
        QFETCH(QByteArray, xml);
        QFETCH(int, status);
        QFETCH(QString, finding);
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, xml);
        const Finished plain = runProgram({u"check"_s, path});
        QCOMPARE(plain.out, path + finding);
        QCOMPARE(plain.status, status);

        const Finished json = runProgram({u"check"_s, path, u"--json"_s});
        const QJsonObject report = json.jsonLines().value(0);
        const QJsonValue first = report[u"diagnostics"][0];
        QCOMPARE(u"%1:%2:%3: %4: %5\n"_s.arg(first[u"file"].toString(),
                                             QString::number(first[u"line"].toInt()),
                                             QString::number(first[u"column"].toInt()),
                                             first[u"severity"].toString(), first[u"message"].toString()),
                 plain.out);
        QCOMPARE(report[status == 0 ? u"warnings" : u"errors"].toInt(), 1);
        QCOMPARE(json.status, status);
    }

    void aFolderNeedsAStory()
    {
        const ScratchFolder folder;
        const Finished finished = runProgram({u"check"_s, folder.path()});
        QCOMPARE(finished.status, 2);
        QVERIFY(finished.err.contains(u"holds neither story.xml nor main.story"));
    }

    void aTerminalShowsTheLine()
    {
        const ScratchFolder folder;
        const QString arguments = u"check '%1'"_s.arg(folder.write(u"story.xml"_s, story("<idle/>\n")));
        const QString plain = onATerminal(u"TERM=xterm NO_COLOR=1"_s, arguments);
        QVERIFY2(plain.endsWith(u"'idle'\n    2 | <idle/>\n      |  ^~~~\nErrors: 0. Warnings: 1.\n"),
                 qPrintable(plain));
        QVERIFY(!plain.contains(u'\x1b'));
        QVERIFY(onATerminal(u"TERM=xterm NO_COLOR="_s, arguments).contains(u"\x1b[1;35mwarning:"));
    }

    void testRunsEveryScenarioOrThoseNamed()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, story());
        const Finished none = runProgram({u"test"_s, path});
        QCOMPARE(none.status, 2);
        QVERIFY(none.err.contains(u"no scenario"));

        const QString good = folder.write(u"good.scenario"_s, "take schlüssel\nexpect has schlüssel\n");
        const QString bad = folder.write(u"deep/Bad.SCENARIO"_s, "\nexpect ended\n");
        const QString junit = folder.path(u"report.xml"_s);
        const Finished all = runProgram({u"test"_s, path, u"--junit"_s, junit, u"--coverage"_s});
        QCOMPARE(all.status, 1);
        QVERIFY2(all.out.contains(bad + u":2:1: error: 'expect ended' failed: the game goes on\n"_s),
                 qPrintable(all.out));
        QVERIFY2(all.out.contains(u": not covered: the event 'use' never runs\n"), qPrintable(all.out));
        QVERIFY(all.out.endsWith(u"Covered: 0/1 events and blocks, 0/0 actions, 0/0 failing "
                                 u"requirements.\nScenarios passed: 1 of 2.\n"));
        QVERIFY(readFile(junit).contains(R"(tests="2" failures="1" errors="0")"));

        QCOMPARE(runProgram({u"test"_s, path, good}).status, 0);
        QCOMPARE(runProgram({u"test"_s, path, u"good.scenario"_s}).status, 0);
        QCOMPARE(runProgram({u"test"_s, path, u"absent.scenario"_s}).status, 2);
        folder.write(u"story.xml"_s, story("<use/>"));
        const Finished flawed = runProgram({u"test"_s, path, good});
        QCOMPARE(flawed.status, 1);
        QVERIFY(flawed.err.contains(u"The story itself has errors."));
    }

    void anyLocaleReadsAnyFolder()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"моя 物語/story.xml"_s, story("<idle/>"));
        folder.write(u"моя 物語/путь.scenario"_s, "take schlüssel\n");
        for (const QString &locale : {u"LC_ALL=C"_s, u"LC_ALL=tr_TR.ISO-8859-9"_s}) {
            QVERIFY(runProgram({locale, programPath(), u"check"_s, path}, {}, u"env"_s).out.startsWith(path));
            QVERIFY(runProgram({locale, programPath(), u"test"_s, path}, {}, u"env"_s)
                        .out.contains(u"путь.scenario ("));
        }
    }

    void runReadsInputAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("input");
        const QString lines = u"\uFEFFtake schlüssel\r\nundo\r\n"_s;
        QTest::newRow("mark") << lines.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(lines));
        QTest::newRow("CR") << "take schlüssel\rundo\r"_ba;
        QTest::newRow("decomposed") << "take schlu\u0308ssel\nundo"_ba;
    }
    void runReadsInputAsPeopleSaveIt()
    {
        QFETCH(QByteArray, input);
        const ScratchFolder folder;
        const auto turns =
            runProgram({u"run"_s, folder.write(u"story.xml"_s, story()), u"--json"_s}, input).jsonLines();
        QCOMPARE(turns.size(), 3);
        QCOMPARE(turns[1][u"inventory"].toArray(), QJsonArray{u"schlüssel"_s});
        QCOMPARE(turns[2][u"inventory"].toArray(), QJsonArray{});
    }

    void runNamesAnotherEncoding()
    {
        const ScratchFolder folder;
        QVERIFY(runProgram({u"run"_s, folder.write(u"story.xml"_s, story())}, "take schl\xFCssel\n")
                    .err.contains(u"UTF-8"));
    }

    void schemaPrintsTheSchema()
    {
        QCOMPARE(runProgram({u"schema"_s}).out.toUtf8(), readFile(sourcePath(u"docs/story.xsd"_s)));
    }
};

QTEST_GUILESS_MAIN(CheckingTest)
#include "tst_checking.moc"

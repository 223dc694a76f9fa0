#include "format/storyfile.h"
#include "support/program.h"
#include "support/scratchfolder.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray redSquare =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30" fill="red"/></svg>)";

const QByteArray twoRooms = R"(<story><locations>
<location id="hall" background="Art\Red.SVG"><worlditems><worlditem id="key" take="1" x="20" picture="art/blue.svg"/></worlditems></location>
<location id="yard"><description>Wet.</description></location></locations></story>)";

QString writeStory(const ScratchFolder &folder, const QString &name = u"story.xml"_s)
{
    folder.write(u"my story/art/red.svg"_s, redSquare);
    folder.write(u"my story/art/blue.svg"_s, QByteArray(redSquare).replace("red", "blue"));
    return folder.write(u"my story/"_s + name, twoRooms);
}

} // namespace

class ProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void exitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *arguments, int status, const char *words) {
            QTest::newRow(arguments) << QString::fromUtf8(arguments) << status << QString::fromUtf8(words);
        };
        row("--version", 0, "latchkey 0.");
        row("--help", 0, "render FILE");
        row("--help", 0, "OUT.html\n");
        row("render --help", 0, "--location");
        row("pack --help", 0, "Usage: latchkey pack [OPTIONS] STORY -o OUT.latchkey\nWrites one file");
        row("help verify", 0, "--goal");
        row("help edit", 0, "Usage: latchkey edit");
        row("chek x", 2, "did you mean 'check'?");
        row("run", 2, "An argument is missing");
        row("run a b", 2, "'b' is one argument too many");
        row("run STORY --loud", 2, "loud");
        row("run STORY --seed many", 2, "whole number");
        row("run nowhere", 2, "no file or folder 'nowhere'");
        row("play STORY", 2, "no display");
        row("STORY", 2, "no display");
        row("render STORY", 2, "--output");
        row("render STORY -o x.bmp", 2, ".png or a .wav");
        row("render STORY -o x.png --location hal", 2, "did you mean 'hall'?");
        row("pack STORY -o x.zip", 2, ".latchkey");
        row("translate STORY ../x", 2, "not the code of a language");
    }
    void exitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const ScratchFolder folder;
        const Finished finished =
            runProgram(arguments.split(u' ').replaceInStrings(u"STORY"_s, writeStory(folder)));
        QCOMPARE(finished.status, status);
        QVERIFY2((status == 0 ? finished.out : finished.err).contains(words),
                 qPrintable(finished.out + finished.err));
        QCOMPARE(status == 0 ? finished.err : finished.out, QString());
    }

    void agreesWithTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        const QFileInfoList cases =
            QDir(sharedPath(u"cases/classic"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!cases.isEmpty());
        for (const QFileInfo &each : cases) {
            const QDir folder(each.filePath());
            const auto got = runProgram({u"run"_s, folder.path(), u"--json"_s},
                                        readFile(folder.filePath(u"commands.txt"_s)))
                                 .jsonLines();
            const auto expected =
                Finished{.out = QString::fromUtf8(readFile(folder.filePath(u"expected.jsonl"_s)))}
                    .jsonLines();
            QCOMPARE(got.size(), expected.size());
            for (qsizetype line = 0; line < got.size(); ++line) {
                for (const QString &key : expected[line].keys())
                    QVERIFY2(got[line][key] == expected[line][key],
                             qPrintable(u"%1:%2: %3"_s.arg(each.fileName()).arg(line + 1).arg(key)));
            }
        }
    }

    void aPersonMayTypeLess()
    {
        const ScratchFolder folder;
        const QString story = folder.write(u"main.story"_s, R"(location hall { hitbox cat eventTalk chat }
            event chat { choices { choice "Hello." then end { print "Purr." } } })");
        const auto answerTo = [&](const QByteArray &lines) {
            return runProgram({u"run"_s, story}, lines).out.section(u"You see: cat\n"_s, 1);
        };
        QCOMPARE(answerTo("look\nInventory\n"), u"You see: cat\nYou see: cat\n"_s);
        QCOMPARE(answerTo("talk cat\n1\n"), u"  1. Hello.\nPurr.\nYou see: cat\n"_s);
        QCOMPARE(answerTo("quit\ntalk cat\n"), QString());
        QVERIFY(answerTo("help\n").contains(u"use ITEM with THING"));

        const auto lines = runProgram({u"run"_s, story, u"--json"_s}, "quit\nlook\n").jsonLines();
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1][u"refused"].toBool() && lines[2][u"refused"].toBool());
    }

    void rendersALocation()
    {
        const ScratchFolder folder;
        const QString story = writeStory(folder);
        const QString png = folder.path(u"out.png"_s);
        QCOMPARE(runProgram({u"render"_s, story, u"-o"_s, png}).status, 0);
        const QImage image(png);
        QCOMPARE(image.size(), QSize(40, 30));
        QCOMPARE(image.pixelColor(5, 5), QColor(Qt::red));
        QCOMPARE(image.pixelColor(25, 5), QColor(Qt::blue));
        QCOMPARE(runProgram({u"render"_s, story, u"-o"_s, png, u"--location"_s, u"yard"_s}).status, 0);
        QCOMPARE(QImage(png).size(), QSize(800, 600));
    }

    void aPackStandsInForItsFolder()
    {
        const ScratchFolder folder;
        const QString story = writeStory(folder, u"Kapitel 1.xml"_s);
        folder.write(u"my story/walk.scenario"_s, "take key\nexpect has key\n");
        folder.write(u"my story/sketch.psd"_s, "private");
        const QString pack = folder.path(u"game.latchkey"_s);
        QCOMPARE(runProgram({u"translate"_s, story, u"de"_s}).status, 0);
        QCOMPARE(runProgram({u"pack"_s, story, u"-o"_s, pack}).status, 0);
        QVERIFY(QDir(folder.path(u"my story"_s)).removeRecursively());

        QCOMPARE(StoryFile::open(pack)->files->list().join(u' '),
                 u"art/blue.svg art/red.svg story.xml translations/de.ts walk.scenario"_s);
        QVERIFY(runProgram({u"run"_s, pack}, "take key\n").out.contains(u"You carry: key"));
        QCOMPARE(runProgram({u"test"_s, pack}).status, 0);
        QCOMPARE(runProgram({u"render"_s, pack, u"-o"_s, folder.path(u"out.png"_s)}).err, QString());
    }

    void aFailedWriteLeavesTheLastSave()
    {
        const ScratchFolder folder;
        const QString story = writeStory(folder);
        const QByteArray save = "save " + folder.path(u"game.save"_s).toUtf8() + '\n';
        runProgram({u"run"_s, story}, save);
        const QByteArray good = readFile(folder.path(u"game.save"_s));

        const Finished full = runProgram(
            {u"-c"_s, uR"(trap '' XFSZ; ulimit -f 0; exec "$0" run "$1" --json)"_s, programPath(), story},
            "take key\n" + save, u"sh"_s);
        QVERIFY2(full.jsonLines().value(2).value(u"refused").toBool(), qPrintable(full.out + full.err));
        QCOMPARE(readFile(folder.path(u"game.save"_s)), good);
    }

    // Passing the limit on file size, which is in blocks, ends the program in the very middle of a write.
    void aKillWhileSavingLeavesTheLastSave()
    {
        const ScratchFolder folder;
        const QString story = sourcePath(u"tests/saves"_s);
        const QByteArray path = folder.path(u"game.save"_s).toUtf8();
        runProgram({u"run"_s, story}, "take key\nsave " + path);
        QVERIFY(readFile(folder.path(u"game.save"_s)).size() > 512);

        const Finished killed =
            runProgram({u"-c"_s, uR"(ulimit -c 0; ulimit -f 1; exec "$0" run "$1")"_s, programPath(), story},
                       "take rope\nsave " + path, u"sh"_s);
        QCOMPARE(killed.status, -1);
        const auto lines = runProgram({u"run"_s, story, u"--json"_s}, "load " + path).jsonLines();
        QCOMPARE(lines.value(1).value(u"inventory").toVariant().toStringList(), QStringList(u"key"_s));
    }

    void anInstallPlaysItsBundledStory()
    {
        const ScratchFolder prefix;
        const QString build = QFileInfo(programPath()).dir().filePath(u".."_s);
        const Finished installed =
            runProgram({u"--install"_s, build, u"--prefix"_s, prefix.path()}, {}, u"cmake"_s);
        QVERIFY2(installed.status == 0, qPrintable(installed.err));
        const Finished played = runProgram({u"test"_s, prefix.path(u"share/latchkey/stories/lighthouse"_s)},
                                           {}, prefix.path(u"bin/latchkey"_s));
        QVERIFY2(played.status == 0, qPrintable(played.err));
    }

    void theManPageHasEveryCommand()
    {
        const QString page = QString::fromUtf8(readFile(sourcePath(u"packaging/latchkey.6.in"_s)));
        const QStringList lines =
            runProgram({u"--help"_s}).out.split(u'\n').filter(QRegularExpression(u"^  [a-z]"_s));
        QVERIFY(lines.size() > 5);
        for (const QString &line : lines) {
            const QString name = line.section(u' ', 2, 2);
            QVERIFY2(page.contains(QRegularExpression(uR"(\.TP\n\.B\w? %1\b)"_s.arg(name))),
                     qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "tst_program.moc"

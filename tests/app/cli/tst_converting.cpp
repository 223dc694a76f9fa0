#include "support/program.h"
#include "support/scratchfolder.h"

#include <QFileInfo>
#include <QTest>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

Finished convert(const QString &input, const QString &output)
{
    return runProgram({u"convert"_s, input, u"-o"_s, output});
}

} // namespace

class ConvertingTest : public QObject
{
    Q_OBJECT

private slots:
    void aStoryPassesItsScenariosInEitherSyntax()
    {
        const ScratchFolder folder;
        QCOMPARE(convert(sourcePath(u"stories/lighthouse"_s), folder.path(u"a/main.story"_s)).status, 0);
        QCOMPARE(convert(folder.path(u"a"_s), folder.path(u"b/story.xml"_s)).status, 0);
        QVERIFY(!QFileInfo::exists(folder.path(u"a/story.xml"_s)));
        for (const QString &copy : {u"a"_s, u"b"_s}) {
            QCOMPARE(runProgram({u"test"_s, folder.path(copy)}).status, 0);
            QCOMPARE(runProgram({u"check"_s, folder.path(copy)}).status, 0);
        }
    }

    void theReferenceCasesPass()
    {
        SKIP_WITHOUT_SHARED();
        for (const QString &name : {u"script"_s, u"prototypes"_s})
            QCOMPARE(runProgram({u"test"_s, sharedPath(u"cases/extended/"_s + name)}).status, 0);
    }

    void checkSaysWhichFileIsHidden()
    {
        const ScratchFolder folder;
        folder.write(u"main.story"_s, "location a");
        QCOMPARE(runProgram({u"check"_s, folder.path()}).out, QString());
        QCOMPARE(convert(folder.path(), folder.path(u"story.xml"_s)).status, 0);
        QVERIFY(
            runProgram({u"check"_s, folder.path()}).out.contains(u"warning: 'story.xml' hides 'main.story'"));
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *script, const char *output, const char *words) {
            QTest::newRow(words) << QByteArray(script) << QString(output) << QString(words);
        };
        row("location a", "out.txt", "must end in .xml or .story");
        row("location a", "./main.story", "main.story' is part of the story");
        row("include part.story", "part.story", "part.story' is part of the story");
        row("location a { smell damp }", "out.xml", "would be lost");
        row("location a name \"\\u{7}\"", "out.xml", "cannot be written in that syntax");
    }
    void refusals()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, output);
        QFETCH(QString, words);
        const ScratchFolder folder;
        const QString main = folder.write(u"main.story"_s, script);
        const QString part = folder.write(u"part.story"_s, "location b");
        const Finished finished = convert(main, folder.path(output));
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(words), qPrintable(finished.err));
        QCOMPARE(readFile(main), script);
        QCOMPARE(readFile(part), "location b");
        QVERIFY(!QFileInfo::exists(folder.path(u"out.xml"_s)));
    }

    void nothingIsLostOrOverwrittenInSilence()
    {
        const ScratchFolder folder;
        folder.write(u"a/story.xml"_s,
                     "<story><locations><location id='l' background='l.svg'><smell/></location>"
                     "</locations></story>");
        folder.write(u"a/l.svg"_s, "ours");
        const QString other = folder.write(u"b/l.svg"_s, "theirs");
        const Finished finished = convert(folder.path(u"a"_s), folder.path(u"b/main.story"_s));
        QVERIFY(finished.err.contains(u"kept as a comment") && finished.err.contains(u"left as it is"));
        QVERIFY(readFile(folder.path(u"b/main.story"_s)).contains("// <smell/>"));
        QCOMPARE(readFile(other), "theirs");
    }

    void anImportMustNotBecomeAPrototype()
    {
        const ScratchFolder folder;
        folder.write(u"objects/coin.story"_s, "object coin { }");
        const QString main = folder.write(u"main.story"_s, "include objects/coin.story\nlocation a");
        const Finished finished = convert(main, folder.path(u"out.xml"_s));
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(u"would become a prototype"), qPrintable(finished.err));
    }

    void aPackNeedsTheUsualName()
    {
        const ScratchFolder folder;
        folder.write(u"main.story"_s, "location a");
        const QString other = folder.write(u"other.story"_s, "include main.story");
        const Finished finished = runProgram({u"pack"_s, other, u"-o"_s, folder.path(u"a.latchkey"_s)});
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(u"a pack needs the name 'main.story'"), qPrintable(finished.err));
    }

    void translatingWritesNothingOutsideTheStory()
    {
        const ScratchFolder folder;
        const QString main = folder.write(u"story/main.story"_s, "location a name A");
        QVERIFY(QFile::link(folder.path(), folder.path(u"story/translations"_s)));
        const Finished finished = runProgram({u"translate"_s, main, u"de"_s});
        QVERIFY2(finished.err.contains(u"lies outside"), qPrintable(finished.err));
        QVERIFY(!QFileInfo::exists(folder.path(u"de.ts"_s)));
    }

    void treePrintsJsonOrALocatedError()
    {
        const ScratchFolder folder;
        QCOMPARE(runProgram({u"tree"_s, folder.write(u"a"_s, "\nx")}).out,
                 u"[{\"children\":[],\"line\":2,\"token\":\"x\",\"type\":\"word\"}]\n");
        const Finished commented = runProgram({u"tree"_s, folder.write(u"c"_s, "// Caf\xE9\nx")});
        QCOMPARE(commented.out, runProgram({u"tree"_s, folder.path(u"a"_s)}).out);
        QVERIFY(
            runProgram({u"tree"_s, folder.write(u"d"_s, "Caf\xE9")}).err.contains(u"not in the encoding"));
        const Finished broken = runProgram({u"tree"_s, folder.write(u"b"_s, "x {")});
        QCOMPARE(broken.status, 2);
        QVERIFY(broken.err.contains(u"b:1:3: error"));
    }
};

QTEST_GUILESS_MAIN(ConvertingTest)

#include "tst_converting.moc"

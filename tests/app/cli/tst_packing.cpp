#include "format/storyfile.h"
#include "support/program.h"
#include "support/scratchfolder.h"

#include <QFileInfo>
#include <QImage>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray svgShowing(const QByteArray &name = {})
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='9' "
           "height='9'>"
           + (name.isEmpty() ? name : "<image xlink:href='" + name + "' width='9' height='9'/>") + "</svg>";
}

/// A story's folder, full of files that it does not use.
class Studio : public ScratchFolder
{
public:
    explicit Studio(const QByteArray &script)
    {
        write(u"main.story"_s, script);
        for (const char *name : {"passport.svg", "art/red.svg", "art/blue.svg", "art/step1.svg",
                                 "art/step22.svg", "art/steps.svg"})
            write(QString::fromUtf8(name), svgShowing());
        for (const char *name :
             {"art/step3.svg.txt", "art/step4.svg", "tool.ts", "mine.save", "license-keys.txt",
              "README.private.md", "backup/main.story", "backup/old.scenario", "notes/a.txt", "notes/b.txt"})
            write(QString::fromUtf8(name), "private");
        write(u"bell.ogg"_s, readFile(sourcePath(u"stories/lighthouse/sounds/bell.ogg"_s)));
    }

    [[nodiscard]] QString packPath() const { return path(u"game.latchkey"_s); }
    [[nodiscard]] Finished pack() const { return runProgram({u"pack"_s, path(), u"-o"_s, packPath()}); }

    /// What the pack holds beside the main file.
    [[nodiscard]] QString packed() const
    {
        QStringList paths = StoryFile::open(packPath()).value().files->list();
        paths.removeOne(u"main.story"_s);
        return paths.join(u' ');
    }
};

QByteArray doing(const QByteArray &actions)
{
    return "variable n 1\nvariable colour red\ntable looks { row a art/blue.svg }\n"
           "location red { worlditem k { state tint blue }\nevent e {\n"
           + actions + "\n} }";
}

} // namespace

class PackingTest : public QObject
{
    Q_OBJECT

private slots:
    void takesWhatTheStoryCanUse_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("packed");
        QTest::addColumn<bool>("isGuess");
        const auto row = [](const char *name, const QByteArray &script, const char *packed,
                            bool isGuess = false) {
            QTest::newRow(name) << script << QString::fromUtf8(packed) << isGuess;
        };
        const auto showing = [](const QByteArray &name) { return "set k.picture \"" + name + "\"\n"; };
        row("nothing", "location a", "");
        row("a name", "location a background ART/Red.svg", "art/red.svg");
        row("further files", "config\n{\npackFile notes\npackFile tool.ts\n}\nlocation a",
            "notes/a.txt notes/b.txt tool.ts");
        row("branches", doing(showing("n ? 'art/red.svg' : 'art/blue.svg'")), "art/blue.svg art/red.svg");
        row("a variable", doing(showing("'art/' & colour & '.svg'")), "art/red.svg");
        row("one that is set", doing(showing("'art/' & colour & '.svg'") + "set colour k.tint"),
            "art/blue.svg art/red.svg");
        row("a table", doing(showing("lookup('looks', colour)")), "art/blue.svg");
        row("the location", doing(showing("'art/' & location & '.svg'")), "art/red.svg");
        row("a number", doing(showing("'art/step' & n & '.svg'")), "art/step1.svg art/step22.svg", true);
        row("a text that grows",
            doing(showing("'art/s' & colour")
                  + "set colour \"colour & 'x'\"\nset colour \"mid(colour, 0, 1)\""),
            "art/step1.svg art/step22.svg art/steps.svg", true);
        row("any sound", doing("startSound named \"trim(colour)\""), "bell.ogg", true);
    }
    void takesWhatTheStoryCanUse()
    {
        QFETCH(QByteArray, script);
        QFETCH(bool, isGuess);
        const Studio studio(script);
        const Finished finished = studio.pack();
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
        QTEST(studio.packed(), "packed");
        QCOMPARE(finished.err.section(u'\n', 1).simplified(), isGuess ? studio.packed() : QString());
    }

    void takesWhatAnSvgShows()
    {
        const Studio studio("location a background art/room.svg");
        studio.write(u"art/room.svg"_s, svgShowing("inner/frame.svg"));
        studio.write(u"art/inner/frame.svg"_s, svgShowing("../photo.jfif"));
        QCOMPARE(studio.pack().status, 1);
        QImage photo(9, 9, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(studio.path(u"art/photo.jfif"_s), "JPEG"));
        QCOMPARE(studio.pack().status, 0);
        QCOMPARE(studio.packed(), u"art/inner/frame.svg art/photo.jfif art/room.svg"_s);
        QCOMPARE(runProgram({u"check"_s, studio.packPath()}).out, QString());
    }

    void takesTheStorysCompanions()
    {
        const Studio studio("location a");
        for (const QString &name : {u"README.md"_s, u"LICENSE"_s, u"translations/de.ts"_s})
            studio.write(name, "<TS/>");
        studio.write(u"tests/walk.scenario"_s, "save mine.save\nload mine.save\nLoad \"tests/old game\"");
        runProgram({u"run"_s, studio.path()}, "save \"" + studio.path(u"tests/old game"_s).toUtf8() + '"');
        QCOMPARE(studio.pack().status, 0);
        QCOMPARE(studio.packed(),
                 u"LICENSE README.md tests/old game tests/walk.scenario translations/de.ts"_s);
        QCOMPARE(runProgram({u"test"_s, studio.packPath()}).status, 0);
    }

    void aMissingFileFailsIt_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("picture") << "location a background gone"_ba;
        QTest::newRow("further file") << "config { packFile gone }\nlocation a"_ba;
        QTest::newRow("branch") << doing("set k.picture \"n ? 'art/red.svg' : 'gone'\"");
    }
    void aMissingFileFailsIt()
    {
        QFETCH(QByteArray, script);
        const Studio studio(script);
        const Finished finished = studio.pack();
        QCOMPARE(finished.status, 1);
        QVERIFY2(finished.err.contains(u"error: The file \"gone\" does not exist"), qPrintable(finished.err));
        QVERIFY(!QFileInfo::exists(studio.packPath()));
    }

    void checkReportsAMissingFurtherFile()
    {
        const Studio studio("config { packFile gone }\nlocation a");
        QVERIFY(runProgram({u"check"_s, studio.path()}).out.contains(u"1:19: error: The file \"gone\""));
    }
};

QTEST_GUILESS_MAIN(PackingTest)
#include "tst_packing.moc"

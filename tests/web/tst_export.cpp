#include "app/editor/driver.h"
#include "export/web/mediaplan.h"
#include "export/web/sitewriter.h"
#include "export/web/webpicture.h"
#include "export/web/websound.h"
#include "media/files/memoryfiles.h"
#include "media/sound/sound.h"
#include "scene/hittest.h"
#include "support/inn.h"
#include "support/paths.h"
#include "support/results.h"
#include "support/scratchfolder.h"
#include "support/stories.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

WebSite siteOf(const StoryPtr &story)
{
    return buildSite(*story, contentsOf(*story), [](qsizetype, qsizetype) { return true; }).value();
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAnExportIsReplaced_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("other");
        QTest::newRow("a folder") << "game" << "game/index.html";
        QTest::newRow("an archive") << "game.zip" << "game.zip";
        QTest::newRow("a page") << "game.html" << "game.html";
    }
    void onlyAnExportIsReplaced()
    {
        QFETCH(QString, name);
        QFETCH(QString, other);
        const ScratchFolder folder;
        QVERIFY(isFreeForExport(folder.path(name)));
        VERIFY_SUCCEEDS(writeSite(siteOf(inn()), folder.path(name)));
        QVERIFY(isFreeForExport(folder.path(name)));
        folder.write(other, "<p>My own page</p>");
        QVERIFY(!isFreeForExport(folder.path(name)));
    }

    void theEditorExportsWhatIsTyped()
    {
        useScratchSettings();
        const ScratchFolder folder;
        Driver editor(folder.write(
            u"story/story.xml"_s,
            R"(<story><config><title>Old</title></config><locations><location id="a"/></locations></story>)"));
        editor.placeCursorAfter(u"Old"_s);
        editor.type(u"er"_s);
        editor.willType(folder.path(u"game.html"_s));
        editor.trigger(u"Export for the Web"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.path(u"game.html"_s)), 60'000);
        QVERIFY(test::readFile(folder.path(u"game.html"_s)).contains("<title>Older</title>"));
    }

    void aFolderLosesOnlyStaleFilesOfAnExport()
    {
        const ScratchFolder folder;
        VERIFY_SUCCEEDS(writeSite(siteOf(inn()), folder.path()));
        folder.write(u"files/notes.txt"_s, "Mine.");
        const WebSite smaller = siteOf(boxThat({}));
        VERIFY_SUCCEEDS(writeSite(smaller, folder.path()));
        const QStringList left = QDir(folder.path(u"files"_s)).entryList(QDir::Files);
        QVERIFY(left.contains(u"notes.txt"_s));
        QCOMPARE(left.size(), smaller.files.size() + 1);
    }

    void nothingTellsWhereTheStoryLay()
    {
        const WebSite site = siteOf(storyAt(sourcePath(u"assets/starter"_s)));
        const QByteArray story =
            qUncompress(QByteArray(4, 0) + site.files[site.manifest[u"story"].toString()]);
        QVERIFY(story.contains("story.xml") && !story.contains("assets/starter"));
    }

    void aDamagedPictureFailsTheExport()
    {
        const StoryPtr story = storyFrom(innXml(), QHash<QString, QByteArray>{{u"red.svg"_s, "<svg"}});
        const Result<WebSite> site =
            buildSite(*story, contentsOf(*story), [](qsizetype, qsizetype) { return true; });
        QVERIFY(!site && site.error().contains(u"red.svg"));
    }

    void tabledMasksHitWhatThePicturesDo()
    {
        const StoryPtr story = room(
            R"(<worlditems><worlditem id="a" x="300" y="50" scale="2.5" angle="30" picture="Art\..\RING.svg"/>
            <worlditem id="b" x="10" y="400" width="330" height="150" tiled="1" picture="ring.svg"/></worlditems>)");
        const Result<webexport::WebPicture> ring =
            webexport::convertPicture(story->file.files, u"ring.svg"_s, 2);
        VERIFY_SUCCEEDS(ring);
        const TabledPictures tabled({{{"ring.svg", ring->hits}}, {{FileTable::keyOf("ring.svg"), 0}}});
        const PicturesPtr real = picturesOf(story);
        for (const Sprite &sprite : sceneOf(Game(story).world(), *real).sprites) {
            const Mask drawn = pixelsOf(sprite, *real, {0, 0, 800, 600});
            const Mask stored = pixelsOf(sprite, tabled, {0, 0, 800, 600});
            QVERIFY(drawn.area() > 10'000);
            QVERIFY(((drawn - stored) | (stored - drawn)).area() < drawn.area() / 20);
        }
    }

    void aHugePageIsHitWhereItDraws()
    {
        const QByteArray svg =
            "<svg width='100000' height='50000'><circle cx='50%' cy='50%' r='25000'/></svg>";
        const std::shared_ptr<const Files> files(new MemoryFiles({{u"a.svg"_s, svg}}));
        const webexport::WebPicture page = webexport::convertPicture(files, u"a.svg"_s, 0.002).value();
        const TabledPictures tabled({{{"a.svg", page.hits}}, {{FileTable::keyOf("a.svg"), 0}}});
        const Mask ink = tabled.ink({.kind = Sprite::Kind::Figure,
                                     .picture = "a.svg",
                                     .bounds = page.hits.shape.bounds,
                                     .toStage = Transform().scaled(0.001, 0.001)},
                                    {0, 0, 100, 50});
        QVERIFY(ink.contains({50, 25}) && ink.contains({72, 25}) && !ink.contains({72, 3}));
    }

    void aPictureThatFillsTheStageIsMagnified()
    {
        const ScratchFolder folder;
        for (const QString &name : {u"title.svg"_s, u"night.svg"_s, u"still.svg"_s})
            folder.write(name, "<svg width='160' height='120'/>");
        folder.write(u"story.xml"_s, R"(<story><config><titlePicture>title.svg</titlePicture></config>
            <locations><location id="a"><events><dusk><setBackground>night.svg</setBackground>
            <show picture="still.svg"/></dusk></events></location></locations></story>)");
        const StoryPtr story = loadStory(StoryFile::open(folder.path()).value());
        const QList<webexport::PlannedFile> plan = webexport::planMedia(*story, contentsOf(*story));
        QCOMPARE(plan.size(), 3);
        for (const webexport::PlannedFile &file : plan)
            QCOMPARE(file.magnification, 5);
    }

    void aMovingPictureKeepsItsFrames()
    {
        const Result<webexport::WebPicture> blink =
            webexport::convertPicture(inn()->file.files, u"blink.gif"_s, 2);
        VERIFY_SUCCEEDS(blink);
        QCOMPARE(blink->hits.seconds, (std::vector{0.2, 0.2}));
        const QImage sheet = QImage::fromData(blink->sheets.at(0));
        QCOMPARE(sheet.pixelColor(0, 0), Qt::red);
        QCOMPARE(sheet.pixelColor(1, 0), Qt::green);
    }

    void aSoundKeepsItsLengthAndLoudness_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        QTest::newRow("Flash's lowest rate") << 5512 << 1;
        QTest::newRow("a compact disc") << 44'100 << 2;
        QTest::newRow("a studio") << 96'000 << 2;
    }
    void aSoundKeepsItsLengthAndLoudness()
    {
        QFETCH(int, rate);
        QFETCH(int, channels);
        Sound tone{rate, channels};
        for (int frame = 0; frame < 2 * rate; ++frame)
            tone.samples.insert(tone.samples.size(), channels,
                                static_cast<qint16>(10'000 * std::sin(2765.0 * frame / rate)));
        const Result<webexport::WebSound> converted =
            webexport::convertSound(MemoryFiles({{u"a.wav"_s, tone.toWav()}}), u"a.wav"_s);
        VERIFY_SUCCEEDS(converted);
        const Result<Sound> heard = loadSound(MemoryFiles({{u"a.mp3"_s, converted->mp3}}), u"a.mp3"_s);
        VERIFY_SUCCEEDS(heard);
        QVERIFY2(std::abs(heard->duration().count() - 2000) < 10,
                 QByteArray::number(qint64{heard->duration().count()}));
        QVERIFY(std::abs(std::ranges::max(heard->samples) - 10'000) < 1000);
    }
};

QTEST_MAIN(ExportTest)
#include "tst_export.moc"

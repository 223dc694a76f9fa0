#include "driver.h"
#include "editor/assets/assetspanel.h"
#include "editor/assets/mediapreviews.h"
#include "editor/assets/posepreview.h"
#include "format/translation/storytranslation.h"
#include "media/sound/sound.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QStatusBar>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int patience = 120'000;

QByteArray gallery()
{
    return R"x(location hall
{
    background art/gone.svg
    worlditem lamp
    {
        picture ART/Lamp.svg
        eventUse light
        pose glow { frame art/lamp.svg
            frame "art/lamp.svg#xywh=0,0,8,8" }
    }
    worlditem frame { picture art/frame.svg }
    event light { set lamp.picture "lamp.open ? 'art/lamp.svg' : 'art/frame.svg'"
        playSound click.wav
        print "See art/lamp.svg." }
}
)x";
}

QString writeGallery(const ScratchFolder &folder, const QByteArray &story = gallery())
{
    for (const char *name :
         {"art/lamp.svg", "art/spare.svg", "art/inner.svg", "translations/de/art/lamp.svg"})
        folder.write(QString::fromLatin1(name), squareSvg(name[0] == 'a' ? "red" : "blue"));
    folder.write(u"art/frame.svg"_s, "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><image "
                                     "href='inner.svg' width='9' height='9'/></svg>");
    folder.write(u"click.wav"_s, Sound{.samples = QList<qint16>(44'100)}.toWav());
    folder.write(u"translations/de.ts"_s, "<TS language='de'/>");
    folder.write(u"a.scenario"_s, "use lamp\nexpect sound click.wav\n");
    return folder.write(u"main.story"_s, story);
}

QStringList assetsIn(Driver &editor)
{
    editor.trigger(u"Assets"_s);
    const auto *panel = editor.window().findChild<editor::AssetsPanel *>();
    return QTest::qWaitFor([panel] { return panel->isCurrent(); }, patience) ? editor.rows(u"Assets"_s)
                                                                             : QStringList();
}

void move(Driver &editor, const QString &file, const QString &name)
{
    std::ignore = assetsIn(editor);
    editor.clickRow(u"Assets"_s, file);
    editor.willType(name);
    editor.press(Qt::Key_F2);
}

editor::PosePreview *shownPreview(Driver &editor)
{
    return qobject_cast<editor::PosePreview *>(editor.control(u"Animation"_s));
}

} // namespace

class TestEditorAssets : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void listsWhatIsUsedUnusedAndMissing()
    {
        const ScratchFolder folder;
        Driver editor(writeGallery(folder));
        QCOMPARE(assetsIn(editor),
                 (QStringList{u"gone.svg\n(missing)"_s, u"frame.svg"_s, u"inner.svg"_s, u"lamp.svg"_s,
                              u"spare.svg\n(unused)"_s, u"click.wav"_s, u"lamp.svg"_s}));
        editor.clickRow(u"Assets"_s, u"lamp"_s);
        QCOMPARE(editor.rows(u"Uses of the file"_s),
                 (QStringList{u"hall › lamp"_s, u"hall › lamp › glow"_s, u"hall › light"_s}));
        auto *previews = editor.window().findChild<editor::MediaPreviews *>();
        QTRY_VERIFY_WITH_TIMEOUT(!previews->thumbnail(u"art/lamp.svg"_s).isNull(), patience);
        QCOMPARE(previews->thumbnail(u"art/lamp.svg"_s).pixmap(16).toImage().pixelColor(8, 8),
                 QColor(Qt::red));

        auto *filter = qobject_cast<QComboBox *>(editor.control(u"Which files"_s));
        filter->setCurrentText(u"Unused (1)"_s);
        QCOMPARE(editor.rows(u"Assets"_s), QStringList(u"spare.svg\n(unused)"_s));
    }

    void movingAFileUpdatesEveryReference()
    {
        const ScratchFolder folder;
        Driver editor(writeGallery(folder));
        const auto exists = [&](const char *path) {
            return QFile::exists(folder.path(QString::fromLatin1(path)));
        };
        move(editor, u"lamp"_s, u"props/old light"_s);
        move(editor, u"click"_s, u"sounds/"_s);
        QCOMPARE(editor.text().toUtf8(), gallery()
                                             .replace("ART/Lamp.svg", "\"props/old light.svg\"")
                                             .replace("frame art/lamp.svg", "frame \"props/old light.svg\"")
                                             .replace("\"art/lamp.svg#", "\"props/old light.svg#")
                                             .replace("'art/lamp.svg'", "'props/old light.svg'")
                                             .replace("click.wav", "sounds/click.wav"));
        QVERIFY(runScenario(editor.project().latest(), u"a.scenario"_s).passed());
        QCOMPARE(assetsIn(editor).filter(u"lamp"_s), QStringList());
        QVERIFY2(exists("art/lamp.svg"), "The text that is saved still names it.");
        editor.trigger(u"Save"_s);
        QVERIFY(!exists("art/lamp.svg") && exists("props/old light.svg")
                && exists("translations/de/props/old light.svg"));

        editor.project().document().history().setIndex(0);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(folder.path(u"main.story"_s)), gallery());
        QVERIFY(exists("art/lamp.svg") && exists("translations/de/art/lamp.svg")
                && !exists("props/old light.svg"));
    }

    void knowsThePictureOfABitmapFont()
    {
        const ScratchFolder folder;
        folder.write(u"font.svg"_s, squareSvg("red"));
        Driver editor(folder.write(
            u"main.story"_s,
            "location hall { label sign \"A\" glyphs font.svg characters A glyphWidth 8 glyphHeight 8 }"));
        QCOMPARE(assetsIn(editor), QStringList(u"font.svg"_s));
        editor.clickRow(u"Assets"_s, u"font"_s);
        QCOMPARE(editor.rows(u"Uses of the file"_s), QStringList(u"hall › sign"_s));
        move(editor, u"font"_s, u"art/letters"_s);
        QVERIFY(editor.text().contains(u"glyphs art/letters.svg"));
    }

    void aMoveThatIsNotSavedLeavesNothing()
    {
        const ScratchFolder folder;
        Driver editor(writeGallery(folder));
        move(editor, u"spare"_s, u"art/other"_s);
        QVERIFY(editor.window().isWindowModified());
        editor.willClick(u"Discard"_s);
        QVERIFY(editor.window().close());
        QVERIFY(QFile::exists(folder.path(u"art/spare.svg"_s))
                && !QFile::exists(folder.path(u"art/other.svg"_s)));
    }

    void aMoveThatWouldDoHarmIsRefused_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("taken") << "lamp" << "art/SPARE.svg" << "exists already";
        QTest::newRow("outside") << "lamp" << "../lamp.svg" << "outside";
        QTest::newRow("hidden") << "lamp" << ".lamp.svg" << "dot";
        QTest::newRow("named by a picture") << "inner" << "art/other.svg" << "another file";
        QTest::newRow("names a picture") << "frame" << "frame.svg" << "the files beside it";
    }

    void aMoveThatWouldDoHarmIsRefused()
    {
        QFETCH(QString, file);
        QFETCH(QString, name);
        QFETCH(QString, cause);
        const ScratchFolder folder;
        Driver editor(writeGallery(folder));
        const QStringList files = editor.project().story()->file.files->list();
        move(editor, file, name);
        const QString notice = editor.window().statusBar()->currentMessage();
        QVERIFY2(notice.contains(cause), qPrintable(notice));
        QCOMPARE(editor.project().story()->file.files->list(), files);
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(editor.project().document().history().count(), 0);
    }

    void posesAndSheetsPlay()
    {
        const ScratchFolder folder;
        folder.write(u"art/walk.json"_s,
                     R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
            {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 100}], "meta": {"image": "lamp.svg"}})");
        Driver editor(writeGallery(folder));
        const auto framesShown = [&] {
            std::set<std::string> frames;
            editor::PosePreview *preview = shownPreview(editor);
            std::ignore = QTest::qWaitFor([&] { return frames.insert(preview->frame()), frames.size() == 2; },
                                          patience);
            return frames;
        };
        editor.clickRow(u"Outline"_s, u"lamp"_s);
        QCOMPARE(framesShown(), (std::set<std::string>{"art/lamp.svg", "art/lamp.svg#xywh=0,0,8,8"}));
        editor.clickRow(u"Outline"_s, u"hall"_s);
        std::ignore = assetsIn(editor);
        editor.clickRow(u"Assets"_s, u"walk.json"_s);
        QCOMPARE(framesShown(),
                 (std::set<std::string>{"art/lamp.svg#xywh=0,0,4,4", "art/lamp.svg#xywh=4,0,4,4"}));
    }

    void aSoundPlaysFromProperties()
    {
        const ScratchFolder folder;
        Driver editor(writeGallery(folder, "location hall { music click.wav ambience gone.ogg }"));
        const auto *previews = editor.window().findChild<editor::MediaPreviews *>();
        QStringList heard;
        connect(previews, &editor::MediaPreviews::playingChanged, this,
                [&] { heard += previews->playing(); });
        editor.clickButton(u"Listen to Music"_s);
        QTRY_COMPARE_WITH_TIMEOUT(heard, (QStringList{u"click.wav"_s, {}}), patience);
        editor.clickButton(u"Listen to Ambience"_s);
        QVERIFY(editor.says(u"gone.ogg"_s));
    }

    void translatesAndShowsProgress()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, "location hall { name \"Hall\" }\n"));
        editor.trigger(u"Translate"_s);
        editor.willType(u"Deutsch"_s);
        editor.clickButton(u"Add Language"_s);
        QVERIFY(editor.says(u"not the code of a language"_s));
        editor.willType(u"de"_s);
        editor.clickButton(u"Add Language"_s);
        const auto finished = [&] {
            return editor.control(u"Languages"_s)->findChild<QProgressBar *>()->value();
        };
        const int before = finished();
        editor.clickRow(u"Texts"_s, u"Hall"_s);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Return);
        editor.typeLines({u"Diele"_s});
        QCOMPARE(finished(), before + 1);
        QCOMPARE(editor.project().document().history().count(), 2);
        editor.trigger(u"Save"_s);
        QCOMPARE(loadStoryIn(*StoryFile::open(folder.path()), u"de"_s)
                     ->story.locations[LocationId{0}]
                     .name.literal,
                 "Diele");
    }

    void packsTheUnsavedStoryAndOverwritesNothingElse()
    {
        const ScratchFolder folder;
        const ScratchFolder out;
        Driver editor(writeGallery(folder, gallery().replace("gone", "lamp")));
        editor.enter(u"name"_s, u"Gallery"_s);
        editor.willType(out.write(u"mine.latchkey"_s, "mine"));
        editor.trigger(u"Pack"_s);
        QCOMPARE(test::readFile(out.path(u"mine.latchkey"_s)), "mine");

        QStringList notices;
        connect(&editor.project(), &editor::Project::noticePosted, this,
                [&](const QString &text) { notices += text; });
        editor.willType(out.path(u"game"_s));
        editor.trigger(u"Pack"_s);
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, patience);
        const StoryPtr packed = storyAt(out.path(u"game.latchkey"_s));
        QCOMPARE(packed->story.locations[LocationId{0}].name.literal, "Gallery");
        QVERIFY(packed->file.files->find(u"art/inner.svg"_s)
                && !packed->file.files->find(u"art/spare.svg"_s));
    }
};

QTEST_MAIN(TestEditorAssets)
#include "tst_editorassets.moc"

#include "console/turnreport.h"
#include "events.h"
#include "media/painting/painting.h"
#include "support/results.h"
#include "support/scratchfolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::construct2;
using namespace latchkey::test;

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void showsTheLayout();
    void playsSounds();
    void setsASpriteFontInItsGlyphs();
    void takesWebFontsFromTheExport();
    void asksNoHost();
    void marksWhatItLacks();
    void keepsFingersAndMouseApart();
    void countsEveryKind();
    void refuses_data();
    void refuses();
    void keepsFilesInside();
    void reportsABrokenSheet();
    void survivesDamage();
    void overwritesNothing();
};

void ImportTest::showsTheLayout()
{
    const Imported story = imported(block({clickOnDoor()}, {act(-1, "System.NextPrevLayout", "[3,0]")}));
    QCOMPARE(story.faults, QStringList());
    QCOMPARE(story.files["pictures/door-sheet0.png"], spriteSheet());
    QVERIFY(story.files["story.xml"].contains("pictures/door-sheet0.png#xywh=40,0,20,20"));
    for (const char *look : {R"(colour="#010203")", R"(font="Arial")", R"(size="16")", R"(bold="1")"})
        QVERIFY2(story.files["story.xml"].contains(look), look);

    Console console{Game(load(story))};
    const QImage stage = renderScene(console.game().world(), StoryPictures(console.story()->file.files));
    QCOMPARE(stage.pixelColor(2, 2), Qt::red);
    QCOMPARE(stage.pixelColor(50, 10), Qt::blue);
    QCOMPARE(stage.pixelColor(110, 290), Qt::green);
    QCOMPARE(turnAsJson(console.game().world(), {})["labels"], QJsonArray{" a  ${b}\nc"});
    transcript(console, "click at 5 5; wait 0.1");
    QCOMPARE(turnAsJson(console.game().world(), {})["locationName"], "The  End");
    QCOMPARE(turnAsJson(console.game().world(), {})["labels"], QJsonArray{"cab"});
}

void ImportTest::playsSounds()
{
    auto files =
        smallExport(atStart({act(5, "Audio.Play", R"([2,["Creak",false]],[3,0],[0,[0,0]],[1,[2,""]])"),
                             act(5, "Audio.Play", R"([2,["tune",true]],[3,1],[0,[3,[0,20]]],[1,[2,"m"]])")}));
    files["media/creak.ogg"] = "noise";
    const Result<Imported> story = importExport(MemoryFiles(files));
    VERIFY_SUCCEEDS(story);
    QCOMPARE(story->files["sounds/creak.ogg"], "noise");
    QVERIFY(story->faults.join(u' ').contains("media/tune.ogg"));
    const Console console{Game(load(*story))};
    QCOMPARE(console.opening().sounds(), QStringList{"sounds/creak.ogg"});
    QCOMPARE(console.game().world().loop(Scenery::Music)->volume, 0.1);
}

void ImportTest::setsASpriteFontInItsGlyphs()
{
    const Imported story =
        importedWithInputs(atStart({act(11, "Spritefont2.SetCharacterWidth", R"([1,[2," "]],[0,[0,5]])")})
                           + u',' + block({clickOnDoor()}, {act(11, "Spritefont2.SetScale", "[0,[1,0.5]]")}));
    QCOMPARE(story.unsupported.keys(), QStringList());
    Console console{Game(load(story))};
    const auto glyphs = [&] {
        const Scene scene = sceneOf(console.game().world(), *picturesOf(console.story()));
        return std::ranges::find(scene.sprites, "c a", [](const Sprite &it) { return it.lettering.text; })
            ->lettering.glyphs;
    };
    using Glyphs = std::vector<Sprite::Glyph>;
    QVERIFY(glyphs()
            == Glyphs({{{40, 0, 20, 20}, {200, 250, 20, 20}}, {{0, 0, 20, 20}, {225, 250, 20, 20}}}));
    transcript(console, "click at 5 5; wait 0.1");
    QVERIFY(glyphs().back().target == Rect({212.5, 250, 10, 10}));
}

void ImportTest::takesWebFontsFromTheExport()
{
    const QByteArray font = "wOFF" + QByteArray(60, '\0');
    const Imported story =
        importedWithInputs(atStart({act(1, "Text.SetWebFont", R"([1,[2,"My Hand"]],[1,[2,"fonts.css"]])")}),
                           {{"fonts.css", "@font-face { font-family: other; src: url(other.ttf) }\n"
                                          "@font-face { font-family: 'my hand'; src: url('hand.eot?#iefix'), "
                                          "url(gone.ttf), url(\"hand.woff\") format('woff'); }"},
                            {"hand.woff", font}});
    QCOMPARE(story.unsupported.keys(), QStringList());
    QCOMPARE(story.faults, QStringList());
    QCOMPARE(story.files["fonts/hand.woff"], font);
    QVERIFY(story.files["story.xml"].contains(R"(font="fonts/hand.woff")"));
}

void ImportTest::asksNoHost()
{
    const auto request = [](const char *address) {
        return act(16, "AJAX.Request", R"([1,[2,"tag"]],[1,)" + QString(address) + "]");
    };
    const Imported story = importedWithInputs(
        R"([1,"server",1,"https://example.org/",false,false,1,false],)"
        + atStart({request(R"([2,"https://example.org/a.json"])"), request(R"([2,"//example.org/a.json"])"),
                   request(R"([10,[23,"server"],[2,"a.json"]])"), request(R"([23,"2nd"])"),
                   act(16, "AJAX.Post"),
                   act(1, "Text.SetWebFont", R"([1,[2,"Far"]],[1,[2,"https://example.org/far.css"]])")}));
    const QMap<QString, int> expected{{"AJAX.Request", 4}, {"AJAX.Post", 1}, {"Text.SetWebFont", 1}};
    QCOMPARE(story.unsupported, expected);
}

void ImportTest::marksWhatItLacks()
{
    const QString wheel = exp(2, "Mouse.Wheel");
    const QString unknown = cnd(13, "Keyboard.IsKeyCodeDown", "[0," + wheel + "]");
    const QString drawsTwice = exp(-1, "System.lerp", exp(-1, "System.random", "[0,6]") + ",[0,1],[0,2]");
    const Imported story = imported(QStringList{
        block({inverted(unknown)}, {note("[0,1]")}),
        block({cnd(-1, "System.EveryTick"), unknown}, {note("[0,2]")}, {}, true),
        atStart({act(8, "Arr.Download"), act(0, "Sprite.SetX", "[0,[4," + wheel + ",[0,1]]]"),
                 act(5, "Audio.Preload", R"([2,["Creak",false]])"), note(drawsTwice), note("[0,3]")})}
                                        .join(u','));
    const QMap<QString, int> expected{{"Mouse.Wheel", 3}, {"Arr.Download", 1}, {"System.lerp", 1}};
    QCOMPARE(story.unsupported, expected);
    const QByteArray xml = story.files["story.xml"];
    for (const auto &[name, uses] : expected.asKeyValueRange())
        QCOMPARE(xml.count("unsupported: " + name.toUtf8()), uses);
    for (const char *mark : {"it was: door:Sprite.SetX(Mouse.Wheel() + 1)",
                             "it was: not Keyboard.IsKeyCodeDown(", "Audio.Preload only tunes a browser"})
        QVERIFY2(xml.contains(mark), mark);
    QCOMPARE(turnAsJson(Game(load(story)).world(), {})["variables"][u"2nd"], "x3|");
}

void ImportTest::keepsFingersAndMouseApart()
{
    const QString touch = cnd(3, "Touch.OnTouchObject", "[4,0]");
    auto files = smallExport(block({touch}, {note("[0,1]")}) + u','
                             + block({touch, clickOnDoor()}, {note("[0,2]")}, {}, true));
    files["data.js"].replace("null,[1]]", "null,[0]]");
    Console console{Game(load(importExport(MemoryFiles(files)).value()))};
    transcript(console, "click at 5 5; wait 1");
    QCOMPARE(turnAsJson(console.game().world(), {})["variables"][u"2nd"], "x2|");
}

void ImportTest::countsEveryKind()
{
    const QString parameters =
        R"([0,[0,1]],[1,[2,""]],[2,["a",true]],[3,0],[4,0],[5,[1,0.5]],[6,"Hall"],[7,[21,0,false,[3,[0,1]],0]],[8,0],[9,13],[10,0],[11,"n"],[12,"f"],[13,[7,[23,"n"]]])";
    const QJsonObject census = imported(block({inverted(cnd(8, "Arr.X"))}, {act(8, "Arr.Y", parameters)},
                                              {R"([2,"Other",false])"}, true))
                                   .census;
    QCOMPARE(
        QJsonDocument(census).toJson(QJsonDocument::Compact),
        R"({"actions":2,"blocks":3,"conditions":2,"expression_nodes":{"0":3,"1":1,"2":2,"21":1,"23":1,"3":1},"groups":1,"includes":1,"inverted_conditions":1,"or_blocks":1,)"
        R"("parameters":{"0":1,"1":2,"10":1,"11":2,"12":1,"13":1,"2":1,"3":1,"4":1,"5":1,"6":1,"7":3,"8":1,"9":1},"sheets":2,"variables":2})");
}

void ImportTest::refuses_data()
{
    using Contents = QHash<QString, QByteArray>;
    QTest::addColumn<Contents>("files");
    QTest::addColumn<QString>("words");
    const auto with = [](const char *path, const QByteArray &content) {
        Contents files = smallExport(block({}, {}));
        files[path] = content;
        files.removeIf([](const auto &file) { return file.value().isNull(); });
        return files;
    };
    QString nested = block({}, {});
    for (int depth = 0; depth < 100; ++depth)
        nested = block({}, {}, {nested});
    QTest::newRow("empty") << Contents() << "no data.js";
    QTest::newRow("Construct 3") << Contents{{"scripts/c3runtime.js", ""}} << "Construct 3";
    QTest::newRow("one folder up") << Contents{{"Export/c2runtime.js", ""}} << "there is an export in";
    QTest::newRow("a project") << Contents{{"Game.capx", ""}} << "not an export";
    QTest::newRow("a long name") << smallExport(uR"([1,"%1",0,0,false,false,1,false])"_s.arg(
        QString(501, u'a'))) << "at most 500 characters";
    Contents crowded = smallExport(block({}, {}));
    crowded["data.js"].replace("false,[1,2],", "false,[" + QByteArray("1,").repeated(1000) + "1],");
    QTest::newRow("too many variables") << crowded << "the limit of 1000";
    QTest::newRow("an early release") << with("data.js", {}) << "inside c2runtime.js";
    QTest::newRow("no runtime") << with("c2runtime.js", {}) << "neither a c2runtime.js";
    QTest::newRow("minified") << with("c2runtime.js", "function qc(){return[Z,Z.prototype.V.mp]};")
                              << "minified";
    QTest::newRow("cut runtime") << with("c2runtime.js",
                                         "cr.getObjectRefTable = function () { return [ cr.plu")
                                 << "cut short";
    QTest::newRow("other runtime") << with("c2runtime.js",
                                           "cr.getObjectRefTable=function(){return[cr.plugins_.Sprite]}")
                                   << "same export";
    QTest::newRow("no JSON") << with("data.js", "{\"project\": [") << "not valid JSON";
    QTest::newRow("other JSON") << with("data.js", "[]") << "holds no project";
    QTest::newRow("deep lists") << with("data.js", QByteArray(100'000, '[')) << "nested too deeply";
    QTest::newRow("deep events") << smallExport(nested) << "nested too deeply";
    QTest::newRow("no such type") << smallExport(block({}, {act(99, "Sprite.Destroy")}))
                                  << "project[6][0][1][2][6][0][0] must be a whole number from -1 to 13";
    QTest::newRow("no operand") << smallExport(block({}, {note("[4,[0,1]]")})) << "must be a list";
}

void ImportTest::refuses()
{
    using Contents = QHash<QString, QByteArray>;
    QFETCH(Contents, files);
    QFETCH(QString, words);
    VERIFY_FAILS(importExport(MemoryFiles(files)), words);
}

void ImportTest::keepsFilesInside()
{
    auto files = smallExport(block({}, {}));
    files["data.js"].replace("images/wall.png", "../wall.png").replace("\"Open\"", "\"../../Open\"");
    const Result<Imported> story = importExport(MemoryFiles(files));
    VERIFY_SUCCEEDS(story);
    QCOMPARE(story->faults.filter("wall.png").size(), 1);
    QVERIFY(!story->files.keys().join(u' ').contains(".."));
    QVERIFY(!story->files["story.xml"].contains("../wall"));
}

void ImportTest::reportsABrokenSheet()
{
    auto files = smallExport(block({}, {}));
    files["images/door-sheet0.png"].truncate(10);
    const Result<Imported> story = importExport(MemoryFiles(files));
    VERIFY_SUCCEEDS(story);
    QCOMPARE(story->faults.filter("door-sheet0.png").size(), 1);
    QVERIFY(!story->files.contains("pictures/door-sheet0.png"));
}

// Each number in turn becomes another. That is refused, or gives a story that plays.
void ImportTest::survivesDamage()
{
    auto files = smallExport(block(
        {clickOnDoor()}, {act(0, "Sprite.Spawn", "[4,1],[5,[0,0]],[7,[0,1]]"), note("[21,0,false,null,0]")}));
    const QByteArray sound = files["data.js"];
    for (qsizetype at = sound.indexOf("\"2nd\""); at < sound.size(); ++at) {
        if (!QChar::isDigit(sound[at]))
            continue;
        files["data.js"] = QByteArray(sound).replace(at, 1, "8");
        if (const Result<Imported> story = importExport(MemoryFiles(files)))
            QVERIFY(load(*story)->isPlayable());
    }
}

void ImportTest::overwritesNothing()
{
    const ScratchFolder scratch;
    const Imported story = imported(block({}, {}));
    VERIFY_SUCCEEDS(writeStory(story, scratch.path("new/story")));
    QVERIFY(storyAt(scratch.path("new/story"))->isPlayable());
    VERIFY_FAILS(writeStory(story, scratch.path("new")), u"exists already");
    VERIFY_FAILS(writeStory(story, scratch.write("file", "mine")), u"exists already");
}

QTEST_MAIN(ImportTest)
#include "tst_import.moc"

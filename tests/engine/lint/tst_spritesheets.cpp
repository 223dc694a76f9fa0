#include "export/contents.h"
#include "format/write/conversion.h"
#include "lint/lint.h"
#include "media/painting/painting.h"
#include "scene/frames.h"
#include "support/findingtable.h"
#include "support/pixels.h"

#include <QJsonDocument>
#include <QPainter>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Four frames of 2 by 2. The last is trimmed to its lower right pixel.
QByteArray sheetPicture()
{
    return squaresPng({"rrggbwy.", "rrggbb.."});
}

QByteArray frame(int number, int milliseconds = 100)
{
    const QString box = number < 3 ? uR"("x": %1, "y": 0, "w": 2, "h": 2)"_s.arg(2 * number)
                                   : uR"("x": 6, "y": 0, "w": 1, "h": 1)"_s;
    const QString place = number < 3 ? uR"("x": 0, "y": 0)"_s : uR"("x": 1, "y": 1)"_s;
    return uR"({"frame": {%1}, "rotated": false, "spriteSourceSize": {%2}, "sourceSize": {"w": 2, "h": 2},
                "duration": %3})"_s.arg(box, place, QString::number(milliseconds))
        .toUtf8();
}

QByteArray asArray()
{
    return '[' + QByteArrayList{frame(0), frame(1, 300), frame(2), frame(3)}.join(',') + ']';
}

/// The order of its keys is not that of the alphabet.
QByteArray asHash()
{
    return R"({"ada 8": )" + frame(0) + R"(, "ada 9": )" + frame(1, 300) + R"(, "ada 10": )" + frame(2)
           + R"(, "ada 11": )" + frame(3) + '}';
}

QByteArray sheetData(const QByteArray &tags, const QByteArray &frames = asArray(),
                     const QByteArray &image = "ada.png")
{
    return R"({"frames": )" + frames + R"(, "meta": {"image": ")" + image + R"(", "frameTags": [)" + tags
           + "]}}";
}

QByteArray tag(const QByteArray &direction = "forward")
{
    return R"({"name": "run", "from": 0, "to": 3, "direction": ")" + direction + R"("})";
}

QByteArray storyText(const QByteArray &poses)
{
    return "<story><config><stageWidth>2</stageWidth><stageHeight>2</stageHeight></config><locations>"
           "<location id='a'><worlditems><worlditem id='ada'>"
           + poses + "</worlditem></worlditems></location></locations></story>";
}

StoryPtr storyWith(const QByteArray &poses, const QByteArray &data = sheetData(tag()))
{
    return storyFrom(storyText(poses), {{u"art/ada.json"_s, data}, {u"art/ada.png"_s, sheetPicture()}});
}

/// What the pose shows at each tenth of a second.
QByteArray film(const StoryPtr &story, const std::string &poseId, int tenths)
{
    const std::vector<Pose> &poses = story->story.things[ThingId::at(0)].poses;
    const auto pose = std::ranges::find(poses, poseId, &Pose::id);
    if (pose == poses.end())
        return "no such pose";
    const StoryPictures pictures(story->file.files);
    QByteArrayList frames;
    for (int tenth = 0; tenth < tenths; ++tenth) {
        const auto picture = pictures.picture(pictureOf(*pose, 0.05 + tenth / 10.0));
        if (!picture)
            return "no picture";
        QImage image(picture->stageSize(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        picture->paint(painter);
        frames += lettersOf(image).join();
    }
    return frames.join(' ');
}

constexpr const char *fromAseprite = "<poses from='art/ada.json'/>";

} // namespace

class SpriteSheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTagIsAPose_data()
    {
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QByteArray>("expected");
        const QByteArray forward = "rrrr gggg gggg gggg bwbb ...y rrrr";
        QTest::newRow("array") << sheetData(tag()) << forward;
        QTest::newRow("hash") << sheetData(tag(), asHash()) << forward;
        QTest::newRow("hash with sorted keys")
            << QJsonDocument::fromJson(sheetData(tag(), asHash())).toJson() << forward;
        QTest::newRow("hash by tags")
            << sheetData(tag(), asHash().replace("ada 10", "a 0").replace("ada 11", "a 1")) << forward;
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + sheetData(tag()) << forward;
        QTest::newRow("the artist's path") << sheetData(tag(), asArray(), R"(C:\\Art\\ada.png)") << forward;
        QTest::newRow("reverse") << sheetData(tag("reverse")) << "...y bwbb gggg gggg gggg rrrr ...y"_ba;
        QTest::newRow("ping-pong") << sheetData(tag("pingpong"))
                                   << "rrrr gggg gggg gggg bwbb ...y bwbb gggg gggg gggg rrrr"_ba;
        QTest::newRow("ping-pong in reverse") << sheetData(tag("pingpong_reverse"))
                                              << "...y bwbb gggg gggg gggg rrrr gggg gggg gggg bwbb ...y"_ba;
        QTest::newRow("some frames") << sheetData(R"({"name": "run", "from": 2, "to": 3})")
                                     << "bwbb ...y bwbb"_ba;
    }
    void aTagIsAPose()
    {
        QFETCH(QByteArray, data);
        QFETCH(QByteArray, expected);
        const StoryPtr story = storyWith(fromAseprite, data);
        QCOMPARE(findings(lint(*story)), QString());
        QCOMPARE(film(story, "run", static_cast<int>(expected.count(' ')) + 1), expected);
    }

    void aSheetWithoutTagsIsOnePose()
    {
        QCOMPARE(film(storyWith(fromAseprite, sheetData({})), "all", 2), "rrrr gggg");
    }

    void aThingShowsItsFirstFrame()
    {
        const StoryPtr story = storyWith(fromAseprite);
        const State state = State::initial(story->story);
        QCOMPARE(lettersOf(renderScene({story->story, state}, StoryPictures(story->file.files))).join(),
                 "rrrr");
    }

    void aMirroredPoseKeepsItsTimesAndTrimming()
    {
        const StoryPtr story = storyWith("<poses from='art/ada.json'><pose id='back' mirror='run'/></poses>");
        QCOMPARE(film(story, "back", 6), "rrrr gggg gggg gggg wbbb ..y.");
    }

    void aGridHasRowsAndColumns()
    {
        const StoryPtr story = storyWith(R"(<poses from='art/ada.png' frameWidth='2' frameHeight='1'>
            <pose id='left' mirror='right'/><pose id='right' column='1' count='2' fps='10'/>
            <pose id='low' row='1' column='2'/></poses>)");
        QCOMPARE(findings(lint(*story)), QString());
        QCOMPARE(film(story, "right", 3), "gg bw gg");
        QCOMPARE(film(story, "left", 3), "gg wb gg");
        QCOMPARE(film(story, "low", 1), "bb");
    }

    void neighboursDoNotBleedIn()
    {
        const StoryPtr story = storyWith(fromAseprite);
        const StoryPictures pictures(story->file.files);
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::green);
        QPainter painter(&image);
        setSmoothing(painter, true);
        painter.scale(20, 20);
        pictures.picture(story->story.things[ThingId::at(0)].poses[0].frames[1].picture)->paint(painter);
        QCOMPARE(coloursOf(image).size(), 1);
    }

    void theSheetIsPacked()
    {
        QCOMPARE(contentsOf(*storyWith(fromAseprite)).paths(),
                 u"art/ada.json art/ada.png story.xml"_s.split(u' '));
    }

    void aScriptHasSheetsToo()
    {
        const StoryPtr story = storyWith("<poses from='art/ada.json'><pose id='back' mirror='run'/></poses>");
        const Result<QString> script = convertStory(story->file, u"main.story"_s);
        QVERIFY(script);
        const StoryPtr converted = scriptFrom(
            script->toUtf8(), {{u"art/ada.json"_s, sheetData(tag())}, {u"art/ada.png"_s, sheetPicture()}});
        QCOMPARE(film(converted, "back", 6), film(story, "back", 6));
    }

    void aBadSheetIsLocated_data()
    {
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not JSON") << "{\n\"frames\": [,"_ba << "its line 2 is not JSON in UTF-8";
        QTest::newRow("other JSON") << "[1]"_ba << "it is not the JSON data that Aseprite exports";
        QTest::newRow("nested") << QByteArray(100'000, '[') + QByteArray(100'000, ']')
                                << "it is not the JSON data that Aseprite exports";
        QTest::newRow("empty") << sheetData({}, "[]") << "it has no frames";
        QTest::newRow("rotated") << sheetData({}).replace("false", "true")
                                 << "its frames are rotated; export it without rotation";
        QTest::newRow("negative") << sheetData({}).replace(R"("x": 2)", R"("x": -2)")
                                  << "a frame has an impossible place or size";
        QTest::newRow("frames left out")
            << sheetData(R"({"name": "run", "from": 1, "to": 4})")
            << "the tag 'run' has frames that are not in it; export all frames, empty ones too";
    }
    void aBadSheetIsLocated()
    {
        QFETCH(QByteArray, data);
        QFETCH(QString, cause);
        const qsizetype column = storyText(fromAseprite).indexOf("art/ada.json") + 1;
        QCOMPARE(findings(lint(*storyWith(fromAseprite, data))),
                 u"1:%1: error: the sprite sheet 'art/ada.json' cannot be read: %2"_s.arg(column).arg(cause));
    }

    void finds_data()
    {
        addFindingColumns();
        const QByteArray grid = "<poses from='art/ada.png' frameWidth='2' frameHeight='2'>";
        findingRow("no sheet", storyText("<poses from='§eve.json'/>"),
                   R"(error: The file "eve.json" does not exist.)");
        findingRow("no picture, told once", storyText("<poses from='§lost.json'/>"),
                   R"(error: The file "gone.webp" does not exist.)");
        findingRow("past the edge", storyText(grid + "<§pose id='a' count='9'/></poses>"),
                   R"(error: A frame of 2 by 2 at 8, 0 does not fit "art/ada.png", which is 8 by 2.)");
        findingRow("half a row", storyText(grid + "<pose id='a' row='§0.5'/></poses>"),
                   "error: 'row' must be a whole number from 0 to 8192");
        findingRow("no grid", storyText("<poses><§pose id='a' row='1'/></poses>"),
                   "error: a pose with cells must stand in a 'poses' that has a picture as 'from', a "
                   "'frameWidth' and a 'frameHeight'");
        findingRow("mirror of nothing",
                   storyText("<poses from='art/ada.json'><pose id='a' mirror='§rum'/></poses>"),
                   "error: 'ada' has no pose 'rum'; did you mean 'run'?");
        findingRow("mirror of itself", storyText("<poses><pose id='a' mirror='§a'/></poses>"),
                   "error: 'ada' has no pose 'a'");
    }
    void finds()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const StoryPtr story = storyFrom(text, {{u"art/ada.json"_s, sheetData(tag())},
                                                {u"art/ada.png"_s, sheetPicture()},
                                                {u"lost.json"_s, sheetData(tag(), asArray(), "gone.webp")}});
        QCOMPARE(findings(lint(*story)), expected);
    }
};

QTEST_MAIN(SpriteSheetsTest)
#include "tst_spritesheets.moc"

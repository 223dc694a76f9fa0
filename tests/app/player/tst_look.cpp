#include "format/languages.h"
#include "media/painting/painting.h"
#include "player/panels/drawer.h"
#include "player/panels/messagelog.h"
#include "player/panels/speechbubble.h"
#include "player/panels/verbcoin.h"
#include "player/rig.h"
#include "support/inn.h"
#include "support/paths.h"
#include "support/pixels.h"
#include "support/stories.h"

#include <QFontInfo>
#include <QLabel>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

StoryPtr themedInn(const QByteArray &config)
{
    QHash<QString, QByteArray> files = innPictures();
    files[u"frame.png"_s] = squaresPng({"ywy", "wgw", "ywy"}, 4);
    files[u"title.png"_s] = squaresPng({"rbbbbbbg", "bbbbbbbb", "bbbbbbbb", "bbbbbbbb", "gbbbbbbr"}, 40);
    files[u"mono.ttf"_s] = monospacedFont();
    return storyFrom(innXml(config).replace("eventTalk=", "portrait='green.svg' colour='#ff0' eventTalk="),
                     files);
}

QImage stagePixels(Rig &rig, const QRectF &onStage)
{
    return rig.window.grab({rig.at(onStage.topLeft()), rig.at(onStage.bottomRight()) - QPoint(1, 1)})
        .toImage();
}

/// Clicks through the location's description.
void skipCaptions(Rig &rig)
{
    while (!rig.speech().isEmpty())
        rig.key(Qt::Key_Space);
}

void waitUntilOut(Rig &rig)
{
    QTRY_COMPARE(rig.part<Drawer>().y(), 0);
}

} // namespace

class LookTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        installAppLanguage(u"en"_s);
    }

    void aSpriteOfTwoColoursKeepsThem()
    {
        SKIP_WITHOUT_SHARED();
        const QString folder = sharedPath(u"cases/faults/pixel-art"_s) + u'/';
        const auto coloursOfTheGem = [&](const QByteArray &config) {
            const Home withoutSaves;
            Rig rig(storyFrom(readFile(folder + u"story.xml"_s).replace("<config>", "<config>" + config),
                              {{u"bg.png"_s, readFile(folder + u"bg.png"_s)},
                               {u"gem.png"_s, readFile(folder + u"gem.png"_s)}}));
            return coloursOf(stagePixels(rig, {21, 21, 62, 62})).size();
        };
        QVERIFY(coloursOfTheGem({}) > 20);
        QCOMPARE(coloursOfTheGem("<pixelArt>1</pixelArt>"), 2);
    }

    void allPixelsAreEquallyLargeSquares()
    {
        const StoryPtr story = storyFrom(
            R"(<story><config><pixelArt>1</pixelArt><font>mono.ttf</font></config><locations>
            <location id="a" background="bg.png"><worlditems>
              <worlditem id="turned" x="30.3" y="9.6" scale="5.5" angle="20" picture="tile.png"/>
            </worlditems><labels><label id="l" x="2.5" y="40" size="12" colour="#ff0">Inn</label></labels>
            </location></locations></story>)",
            {{u"bg.png"_s, squaresPng({"bbb", "bbb"}, 30)},
             {u"tile.png"_s, squaresPng({"rg", "gr"})},
             {u"mono.ttf"_s, monospacedFont()}});
        Rig rig(story, {.seed = 0}, {1013, 741});
        const QImage window = rig.window.grab().toImage();
        const QImage stage = window.copy(boundsOf(window, Qt::blue));
        const int scale = stage.width() / 90;
        QCOMPARE(stage.size(), QSize(90, 60) * scale);
        QVERIFY(scale > 5);
        QCOMPARE(stage.scaled(90, 60).scaled(stage.size()), stage);
        QCOMPARE(coloursOf(stage).size(), 4);
    }

    void theTitleIsWholeAndAsPainted_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("16:9") << QSize(1280, 720);
        QTest::newRow("upright") << QSize(700, 900);
    }
    void theTitleIsWholeAndAsPainted()
    {
        QFETCH(QSize, size);
        Rig rig(themedInn("<pixelArt>1</pixelArt><titlePicture>title.png</titlePicture>"), {}, size);
        const QImage window = rig.window.grab().toImage();
        QCOMPARE(lettersOf(window.copy(boundsOf(window, Qt::blue)).scaled(8, 5)).join(' '),
                 "rbbbbbbg bbbbbbbb bbbbbbbb bbbbbbbb gbbbbbbr");
        QCOMPARE(coloursOf(window.copy(boundsOf(window, Qt::blue))).size(), 3);
    }

    void theReferenceTitleIsWhole()
    {
        SKIP_WITHOUT_SHARED();
        const QString folder = sharedPath(u"cases/faults/title-picture"_s);
        const QImage painted = QImage(folder + u"/title.png"_s).convertToFormat(QImage::Format_RGB32);
        Rig rig(storyAt(folder), {}, {1280, 720});
        const QImage window = rig.window.grab().toImage();
        // It has a red frame.
        const QImage shown = window.copy(boundsOf(window, Qt::red));
        QVERIFY(shown.width() > 2 * painted.width());
        QVERIFY(std::abs(shown.height() - shown.width() * painted.height() / painted.width()) <= 2);
        const QByteArrayList rows = lettersOf(shown);
        QCOMPARE(rows.front() + rows.back(), QByteArray(2 * qsizetype{shown.width()}, 'r'));
        QVERIFY(coloursOf(shown).contains({qRgb(16, 20, 60), qRgb(100, 70, 40)}));
    }

    void theTitleMenuLiesWhereItIsPut()
    {
        Rig rig(themedInn("<titlePicture>title.png</titlePicture><titleMenu x='160' y='20'/>"
                          "<credits>By &lt;b&gt;us.</credits>"),
                {.isAlone = true}, {1280, 800});
        const QPoint first = rig.button(u"New game"_s)->mapTo(&rig.window, QPoint());
        QVERIFY(QRect(640, 80, 24, 24).contains(first));
        QVERIFY(!rig.button(u"Other stories"_s));
        rig.press(u"Credits"_s);
        QVERIFY(std::ranges::any_of(rig.window.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text() == u"By <b>us."
                   && label->textFormat() == Qt::PlainText;
        }));
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.window.currentScreen(), Screen::Title);

        QVERIFY(Rig(themedInn("<credits>Us.</credits>")).button(u"Other stories"_s));
    }

    void aFontFileIsUsed()
    {
        Rig rig(themedInn("<font>mono.ttf</font>"));
        QCOMPARE(QFontInfo(rig.part<MessageLog>().font()).family(), u"DejaVu Sans Mono");

        const auto widthOfLabel = [](const QByteArray &text) {
            const StoryPtr story = room("<labels><label id='l' font='a.ttf' size='40' colour='#fff'>|" + text
                                            + "|</label></labels>",
                                        {}, {{u"a.ttf"_s, monospacedFont()}});
            const State state = State::initial(story->story);
            return boundsOf(renderScene({story->story, state}, StoryPictures(story->file.files)), Qt::white)
                .width();
        };
        QVERIFY(widthOfLabel("iiii") > 100);
        QCOMPARE(widthOfLabel("iiii"), widthOfLabel("MMMM"));
    }

    void twoButtonsLeaveTheScreenToTheStage()
    {
        Rig rig(themedInn("<interface>twoButtons</interface>"), {.seed = 0}, {1000, 750});
        QCOMPARE(rig.speech(), u"It smells of soup.");
        skipCaptions(rig);
        QCOMPARE(boundsOf(rig.window.grab().toImage(), Qt::blue), rig.window.rect());

        rig.click(rig.at(u"hook"_s));
        QVERIFY(rig.part<Drawer>().isOpen());
        rig.click(rig.at(u"thread"_s));
        QTRY_VERIFY(!rig.part<Drawer>().isOpen());

        rig.hover({500, 3});
        waitUntilOut(rig);
        rig.click(rig.at(u"hook"_s));
        rig.click(rig.at(u"thread"_s));
        QCOMPARE(rig.commands.back(), u"use hook with thread");
    }

    void thePointerCatchesADrawerThatIsClosing()
    {
        Rig rig(themedInn("<interface>twoButtons</interface>"), {.seed = 0}, {1000, 750});
        skipCaptions(rig);
        rig.hover({500, 400});
        rig.part<Drawer>().setOpen(true);
        waitUntilOut(rig);
        rig.part<Drawer>().setOpen(false);
        rig.hover({500, 1});
        QVERIFY(rig.part<Drawer>().isOpen());
    }

    void theDrawerOpensForTheBagAndTheKeys()
    {
        Rig rig(themedInn("<interface>twoButtons</interface>"));
        skipCaptions(rig);
        QVERIFY(rig.playByKeys(u"click hook"_s));
        QTRY_VERIFY(!rig.part<Drawer>().isOpen());
        rig.key(Qt::Key_I);
        QVERIFY(rig.part<Drawer>().isOpen());
        rig.key(Qt::Key_I);
        QTRY_COMPARE(rig.part<Drawer>().geometry().bottom(), -1);

        rig.press(u"Inventory"_s);
        waitUntilOut(rig);
        rig.hover({500, 400});
        QVERIFY(!rig.part<Drawer>().isOpen());
    }

    void theHiddenLogIsOneKeyAway()
    {
        Rig rig(themedInn("<messageLog>0</messageLog>"));
        skipCaptions(rig);
        QVERIFY(!rig.part<MessageLog>().isVisible());
        rig.key(Qt::Key_M);
        QVERIFY(rig.part<MessageLog>().isVisible() && rig.log().contains(u"It smells of soup."));
    }

    void theCoinGivesVerbs()
    {
        Rig rig(themedInn("<interface>verbCoin</interface>"));
        skipCaptions(rig);
        rig.click(rig.at(u"hook"_s));
        rig.click({20, 300});
        QVERIFY(!rig.button(u"Take"_s) && rig.commands.isEmpty());

        rig.click(rig.at(u"switch"_s));
        for (const Pressable *verb :
             rig.window.findChildren<VerbCoin *>().back()->findChildren<Pressable *>())
            QVERIFY(rig.window.rect().contains(verb->geometry()));
        rig.press(u"Use"_s);
        skipCaptions(rig);
        QVERIFY(rig.tabTo(std::get<command::Act>(rig.parse(u"take hook"_s)).target));
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.commands, (QStringList{u"click switch"_s, u"take hook"_s}));
    }

    void speechHasThreeStyles()
    {
        const auto spoken = [](const QByteArray &config) {
            const Home withoutSaves;
            Rig rig(themedInn(config));
            rig.click(rig.at(u"host"_s));
            const SpeechBubble &bubble = rig.part<SpeechBubble>();
            const QRect box(bubble.mapTo(&rig.window, QPoint()), bubble.size());
            return std::pair(coloursOf(rig.window.grab(box).toImage()),
                             box.center().y() < rig.at(u"host"_s).y());
        };
        const QRgb portrait = qRgb(0, 255, 0);
        const auto [outlined, isAbove] = spoken("<speechStyle>outlined</speechStyle>");
        QVERIFY(isAbove && outlined.contains({qRgb(0, 0, 0), qRgb(255, 255, 0), qRgb(0, 0, 255)}));
        const auto [box, isBoxAbove] = spoken("<speechStyle>box</speechStyle>");
        QVERIFY(!isBoxAbove && box.contains(portrait));
        QVERIFY(!spoken({}).first.contains(portrait));
    }

    void aSkinKeepsItsCorners_data()
    {
        QTest::addColumn<QByteArray>("part");
        for (const char *part : {"panel", "slot", "button", "bubble"})
            QTest::newRow(part) << QByteArray(part);
    }
    void aSkinKeepsItsCorners()
    {
        QFETCH(QByteArray, part);
        Rig rig(themedInn("<pixelArt>1</pixelArt><skin picture='frame.png' border='4' for='" + part + "'/>"));
        rig.click(rig.at(u"host"_s));
        const QImage window = rig.window.grab().toImage();
        // A yellow corner of 8 by 8, with white edges beside and below it.
        const QByteArrayList rows = lettersOf(window);
        const auto top =
            std::ranges::find_if(rows, [](const QByteArray &row) { return row.contains("yyyyyyyyww"); });
        QVERIFY(top != rows.end());
        const qsizetype left = top->indexOf("yyyyyyyyww");
        QCOMPARE(top[7].mid(left, 9), "yyyyyyyyw");
        QCOMPARE(top[8].mid(left, 8), "wwwwwwww");
    }

    void cursorsArePictures()
    {
        Rig rig(themedInn("<cursor for='arrow' picture='frame.png' x='1' y='2'/>"
                          "<cursor for='hand' picture='frame.png' x='3' y='4' scale='2'/>"));
        const auto hotspotAt = [&](QPoint place) {
            rig.hover(place);
            return rig.window.childAt(place)->cursor().hotSpot();
        };
        QCOMPARE(hotspotAt(rig.at(QPointF(700, 550))), QPoint(1, 2));
        QCOMPARE(hotspotAt(rig.at(u"hook"_s)), QPoint(6, 8));
        QCOMPARE(hotspotAt(rig.at(u"door"_s)), QPoint(6, 8));
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(LookTest)
#include "tst_look.moc"

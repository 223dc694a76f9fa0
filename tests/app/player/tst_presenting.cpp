#include "player/inn.h"
#include "player/panels/inventorybar.h"
#include "player/rig.h"

#include <QAbstractEventDispatcher>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// A red box at the top left, whose click runs \a actions.
StoryPtr boxThat(const QByteArray &actions, const QByteArray &inStory = {})
{
    return room(
        R"(<worlditems><worlditem id="box" picture="red.svg" eventClick="go"/></worlditems><events><go>)"
            + actions + "</go></events>",
        inStory);
}

constexpr QPointF onBox(30, 30);
constexpr QPointF onWall(400, 200);

/// One pixel that is red, then green, each for a fifth of a second, for ever.
QByteArray blinkingGif()
{
    const auto frame = [](const char *pixel) {
        return QByteArray("21f9040014000000 2c000000000100010000 0202") + pixel + "00";
    };
    return "GIF89a" + QByteArray::fromHex("01000100800000 ff0000 00ff00 21ff0b") + "NETSCAPE2.0"
           + QByteArray::fromHex("0301000000" + frame("4401") + frame("4c01") + "3b");
}

} // namespace

class TestPresenting : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void aDialogueGoesLineByLine()
    {
        Rig rig(inn());
        const QPointF onHost(730, 340);
        rig.doubleClick(rig.at(onHost));
        QCOMPARE(rig.speech(), u"Host\nEvening.");
        QCOMPARE(rig.colourAt(onHost), Qt::white);
        rig.click(rig.at(u"door"_s));
        QCOMPARE(rig.speech(), u"Host\nA room?");
        QVERIFY(!rig.button(u"No, thanks."_s));
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.colourAt(onHost), Qt::red);

        rig.click(rig.at(u"switch"_s));
        rig.press(u"Tell me <b>more</b> & more."_s);
        QCOMPARE(rig.speech(), u"Host\nIt has a bed.");
        QTRY_VERIFY_WITH_TIMEOUT(rig.button(u"No, thanks."_s), 20'000);
        rig.key(Qt::Key_2);
        QCOMPARE(rig.commands, (QStringList{u"talk host"_s, u"choose 1"_s, u"choose 2"_s}));
        QVERIFY(!rig.button(u"No, thanks."_s));
    }

    void aButtonDoesNotSkipALine()
    {
        Rig rig(inn());
        rig.click(rig.at(u"host"_s));
        for (const QString &label : {u"Look"_s, u"Quick save"_s, u"Dismiss"_s, u"Menu"_s, u"Continue"_s})
            rig.press(label);
        QCOMPARE(rig.speech(), u"Host\nEvening.");
    }

    void longWordsStayInView()
    {
        Rig rig(boxThat(R"(<say speaker="box">)" + QByteArray("On and on. ").repeated(400)
                        + QByteArray(300, 'o') + "</say>"),
                {}, {640, 480});
        rig.click(rig.at(onBox));
        const auto &bubble = rig.part<SpeechBubble>();
        QVERIFY(bubble.isVisible() && bubble.parentWidget()->rect().contains(bubble.geometry()));
        const auto *text = bubble.findChild<QTextEdit *>();
        QTRY_VERIFY(text->verticalScrollBar()->isVisible());
        QVERIFY(text->document()->size().width() <= text->viewport()->width());
    }

    void aLongLabelStaysOnTheStage()
    {
        Rig rig(room(R"(<labels><label id="sign" x="650" y="580" colour="#fff">)"
                     + QByteArray("MMM ").repeated(12) + "</label></labels>"));
        const QImage above =
            rig.window.grab({rig.at(QPointF(650, 450)), rig.at(QPointF(790, 570))}).toImage();
        QImage bare = above;
        bare.fill(Qt::blue);
        QVERIFY(above != bare);
    }

    void aStepIsShownBitByBit()
    {
        Rig rig(boxThat("<print>Before.</print><pause>600</pause><setBackground>green.svg</"
                        "setBackground><print>After.</print>"));
        rig.click(rig.at(onBox));
        QVERIFY(rig.log().endsWith(u"Before."));
        QCOMPARE(rig.colourAt(onWall), Qt::blue);
        rig.click(rig.at(onBox));
        QVERIFY(rig.log().endsWith(u"After."));
        QCOMPARE(rig.colourAt(onWall), Qt::green);
        QCOMPARE(rig.commands.size(), 1);
    }

    void loadingCancelsWhatIsPending()
    {
        Rig rig(boxThat(
            R"(<fade seconds="0">out</fade><pause>0.5</pause><setBackground>green.svg</setBackground><print>After.</print>)"));
        rig.key(Qt::Key_F5);
        rig.click(rig.at(onBox));
        QCOMPARE(rig.colourAt(onWall), Qt::black);
        rig.key(Qt::Key_F9);
        QVERIFY(!rig.play().isPresenting());
        QCOMPARE(rig.colourAt(onWall), Qt::blue);
        QTest::qWait(700);
        QCOMPARE(rig.colourAt(onWall), Qt::blue);
        QVERIFY(!rig.log().contains(u"After."));
    }

    void aThingGlides()
    {
        Rig rig(boxThat(R"(<move x="600" seconds="600" ease="in">box</move>)"));
        rig.click(rig.at(onBox));
        QCOMPARE(rig.colourAt(onBox), Qt::red);
        QCOMPARE(rig.colourAt({630, 30}), Qt::blue);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.colourAt(onBox), Qt::blue);
        QCOMPARE(rig.colourAt({630, 30}), Qt::red);
    }

    void aCutsceneIsSkippedToItsEnd()
    {
        Rig rig(boxThat(R"(<cutscene><show picture="green.svg" seconds="600">Long ago.</show>
            <fade seconds="600">out</fade><say speaker="box">Skipped.</say><fade seconds="600">in</fade></cutscene>
            <say speaker="box">Here again.</say>)"));
        rig.click(rig.at(onBox));
        QCOMPARE(rig.colourAt(onBox), Qt::green);
        QCOMPARE(rig.speech(), u"Long ago.");
        rig.key(Qt::Key_Return);
        rig.press(u"Skip"_s);
        QCOMPARE(rig.speech(), u"box\nHere again.");
        QTRY_COMPARE(rig.colourAt(onWall), Qt::blue);
        QVERIFY(rig.log().contains(u"Skipped."));
        QVERIFY(!rig.button(u"Skip"_s));
    }

    void picturesMove_data()
    {
        QTest::addColumn<QByteArray>("item");
        QTest::newRow("a GIF") << R"(picture="blink.gif">)"_ba;
        QTest::newRow("a pose")
            << R"(pose="blink"><poses><pose id="blink" fps="5"><frame>red.svg</frame><frame>green.svg</frame></pose></poses>)"_ba;
    }

    void picturesMove()
    {
        QFETCH(QByteArray, item);
        Rig rig(room(R"(<worlditems><worlditem id="lamp" width="60" height="60" )" + item
                         + "</worlditem></worlditems>",
                     {}, {{u"blink.gif"_s, blinkingGif()}}));
        for (const Qt::GlobalColor colour : {Qt::red, Qt::green, Qt::red})
            QTRY_COMPARE_WITH_TIMEOUT(rig.colourAt(onBox), colour, 20'000);
    }

    void aStillSceneSleeps()
    {
        Rig rig(inn());
        QVERIFY(rig.playByMouse(u"talk host"_s) && rig.playByMouse(u"choose 2"_s)
                && rig.playByMouse(u"click door"_s));
        const auto wakings = [] {
            const QSignalSpy awake(QAbstractEventDispatcher::instance(),
                                   &QAbstractEventDispatcher::aboutToBlock);
            QEventLoop loop;
            QTimer::singleShot(1500, &loop, &QEventLoop::quit);
            loop.exec();
            return awake.count();
        };
        QTRY_VERIFY_WITH_TIMEOUT(wakings() <= 2, 300);
        QCOMPARE(rig.commands.size(), 3);
    }

    void waitsAreSentOnlyWhenDue()
    {
        Rig rig(boxThat("<wait>0.25</wait><print>Late.</print>"));
        rig.click(rig.at(onBox));
        rig.key(Qt::Key_Escape);
        const qsizetype before = rig.commands.size();
        QTest::qWait(400);
        QCOMPARE(rig.commands.size(), before);
        rig.key(Qt::Key_Escape);
        QTRY_VERIFY(rig.log().endsWith(u"Late."));
        QTest::qWait(400);
        QCOMPARE(rig.commands, (QStringList{u"click box"_s, u"wait 0.25"_s}));
    }

    void clicksDoNotPutOffATimer()
    {
        Rig rig(
            boxThat("<print>Tap.</print>", R"(<sheets><sheet id="rules"><block><when><every>1</every></when>
            <do><print>Tock.</print></do></block></sheet></sheets>)"));
        for (int clicks = 0; clicks < 50 && !rig.log().contains(u"Tock."); ++clicks) {
            rig.click(rig.at(onBox));
            QTest::qWait(100);
        }
        QVERIFY(rig.log().contains(u"Tock."));
    }

    void realTimeTicksAndHearsEveryClick()
    {
        Rig rig(boxThat({}, "<config><realTime>1</realTime></config>"));
        QTRY_VERIFY(rig.game().state().time > 0.2);
        std::optional<command::Act> heard;
        connect(&rig.play(), &PlayWidget::commandPlayed, &rig.window, [&](const Command &command) {
            if (const auto *act = std::get_if<command::Act>(&command))
                heard = *act;
        });
        rig.click(rig.at(onWall));
        QVERIFY(heard && !heard->target && heard->point);
        QVERIFY(QLineF(onWall, {heard->point->x, heard->point->y}).length() < 2);
    }

    void aRunawayIsShown()
    {
        Rig rig(boxThat("<call>go</call>"));
        rig.click(rig.at(onBox));
        QVERIFY2(rig.log().contains(u"story.xml:1:") && rig.log().contains(u"'go'"), qPrintable(rig.log()));
    }

    void aStoryHasItsOwnLook()
    {
        Rig rig(inn("<panelColour>#402010</panelColour><inventoryEdge>left</inventoryEdge><font>DejaVu Sans "
                    "Mono</font>"));
        const auto &inventory = rig.part<InventoryBar>();
        QVERIFY(inventory.geometry().right() < rig.part<StagePane>().x()
                && inventory.height() > inventory.width());
        QCOMPARE(rig.window.grab().toImage().pixelColor(1, 1), QColor(0x40, 0x20, 0x10));
        QCOMPARE(rig.button(u"Look"_s)->font().family(), u"DejaVu Sans Mono");
        QVERIFY(rig.playByMouse(u"click hook"_s) && rig.playByMouse(u"use hook with stain"_s));
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(TestPresenting)
#include "tst_presenting.moc"

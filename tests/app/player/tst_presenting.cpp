#include "player/panels/inventorybar.h"
#include "player/rig.h"
#include "support/inn.h"

#include <QAbstractEventDispatcher>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <cmath>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

constexpr QPointF onBox(30, 30);
constexpr QPointF onWall(400, 200);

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
        rig.wait(3);
        QVERIFY(rig.button(u"No, thanks."_s));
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

    void aFadeDarkensTheStage()
    {
        Rig rig(boxThat(R"(<fade seconds="2">out</fade>)"));
        rig.click(rig.at(onBox));
        rig.wait(1);
        QVERIFY(std::abs(rig.colourAt(onWall).blue() - 128) <= 2);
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
        rig.wait(0.5);
        QCOMPARE(rig.colourAt(onWall), Qt::blue);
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
                     + "</worlditem></worlditems>"));
        for (const Qt::GlobalColor colour : {Qt::red, Qt::green, Qt::red}) {
            // A picture that was slow to draw shows its next frame a little later.
            QTRY_COMPARE(rig.colourAt(onBox), colour);
            rig.wait(0.21);
        }
    }

    void theWallClockWakesTheGame()
    {
        Rig rig(boxThat("<pause>0.000001</pause><print>Next.</print>"), {}, Rig::usualSize, Rig::Clock::Wall);
        rig.click(rig.at(onBox));
        QTRY_VERIFY(rig.log().endsWith(u"Next."));
    }

    void timeStandsStillBehindAMenu()
    {
        Rig rig(boxThat("<wait>1</wait><print>Late.</print>"));
        rig.click(rig.at(onBox));
        rig.key(Qt::Key_Escape);
        rig.wait(5);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.commands, {u"click box"_s});
        rig.wait(1);
        QVERIFY(rig.log().endsWith(u"Late."));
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

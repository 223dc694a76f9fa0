#include "playthrough/hands.h"
#include "support/inn.h"

#include <QTest>
#include <cmath>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString box = u"box"_s;
const QByteArray realTime = "<config><realTime>1</realTime></config>";

} // namespace

/// How cues, animations and the game's own clock take their time.
class TimingTest : public QObject
{
    Q_OBJECT

private slots:
    void aLineStaysForItsReadingTime()
    {
        Hands hands(inn());
        hands.click(u"host"_s);
        QCOMPARE(hands.sprite(u"host"_s).picture, "white.svg");
        const double seconds = 1.5 + 8.0 / 14;
        hands.wait(seconds - 0.01);
        QCOMPARE(hands.speech(), "Evening.");
        hands.wait(0.01);
        QCOMPARE(hands.speech(), "A room?");
        QVERIFY(hands.view().choices.texts.empty() && !hands.key('1'));
        hands.wait(2);
        QCOMPARE(hands.sprite(u"host"_s).picture, "red.svg");
        QVERIFY(hands.key('2'));
        QCOMPARE(hands.commands(), "talk host; choose 2");
    }

    void aStallCostsNoLine()
    {
        Hands hands(inn());
        hands.click(u"host"_s);
        hands.play.advance(600);
        QCOMPARE(hands.speech(), "A room?");
        QCOMPARE(hands.play.secondsUntilWake(), 2);
    }

    void aVoiceProlongsItsLine()
    {
        Hands hands(boxThat(R"(<say speaker="box" voice="hm.ogg">Hm.</say>)"));
        hands.click(box);
        QCOMPARE(hands.requests<request::PlayVoice>().at(0).file, "hm.ogg");
        hands.play.handle(input::VoiceBegan{0.1});
        hands.wait(1);
        hands.play.handle(input::VoiceBegan{9});
        hands.wait(8.9);
        QCOMPARE(hands.speech(), "Hm.");
        QVERIFY(hands.requests<request::StopVoice>().empty());
        hands.key(input::Key::enter);
        QCOMPARE(hands.requests<request::StopVoice>().size(), 1);
    }

    void aStepIsShownBitByBit()
    {
        Hands hands(boxThat("<print>Before.</print><pause>3</pause><setBackground>green.svg</"
                            "setBackground><print>After.</print>"));
        hands.click(box);
        hands.wait(2.9);
        QCOMPARE(hands.log(), "Before.");
        QCOMPARE(hands.view().scene.background.picture, "blue.svg");
        hands.wait(0.1);
        QCOMPARE(hands.log(), "Before.|After.");
        QCOMPARE(hands.view().scene.background.picture, "green.svg");
    }

    void loadingCancelsWhatIsPending()
    {
        Hands hands(boxThat(
            R"(<fade seconds="0">out</fade><pause>0.5</pause><setBackground>green.svg</setBackground><print>After.</print>)"));
        const State saved = hands.play.game().state();
        hands.click(box);
        QCOMPARE(hands.view().curtain.darkness, 1);
        hands.play.restore(saved);
        QCOMPARE(hands.view().curtain.darkness, 0);
        hands.wait(10);
        QCOMPARE(hands.view().scene.background.picture, "blue.svg");
        QCOMPARE(hands.log(), "");
    }

    void aThingGlides_data()
    {
        QTest::addColumn<QByteArray>("ease");
        QTest::addColumn<double>("afterAQuarter");
        QTest::newRow("linear") << "linear"_ba << 160.0;
        QTest::newRow("in") << "in"_ba << 40.0;
        QTest::newRow("out") << "out"_ba << 280.0;
        QTest::newRow("inOut") << "inOut"_ba << 80.0;
    }
    void aThingGlides()
    {
        QFETCH(QByteArray, ease);
        QFETCH(double, afterAQuarter);
        Hands hands(boxThat(R"(<move x="640" seconds="4" ease=")" + ease + R"(">box</move>)"));
        hands.click(box);
        QCOMPARE(hands.sprite(box).box().x, 0);
        hands.wait(1);
        QCOMPARE(hands.sprite(box).box().x, afterAQuarter);
        QCOMPARE(hands.view().hotspots.at(0).outline.at(0).x, afterAQuarter);
        hands.wait(3.01);
        QCOMPARE(hands.sprite(box).box().x, 640);
        QVERIFY(!hands.play.secondsUntilWake());
    }

    void whatATimerMovesIsHitWhereItIsSeen()
    {
        Hands hands(boxThat(R"(<wait>1</wait><move x="600" seconds="2" ease="linear">box</move>)"));
        hands.click(box);
        hands.wait(2);
        QVERIFY(hands.view().isPresenting && !hands.view().holdsUpPlay);
        hands.click(Hands::at(Point{330, 30}), input::Button::Right);
        QCOMPARE(hands.commands(), "click box; wait 1; look box");
    }

    void stillsFadeIntoEachOther()
    {
        Hands hands(boxThat(R"(<show picture="green.svg" seconds="3" fade="1">One.</show>
                               <show picture="red.svg" seconds="3" fade="2"/>)"));
        const auto stills = [&] {
            QStringList shown;
            for (const Sprite &still : hands.view().curtain.stills)
                shown += u"%1 %2"_s.arg(QString::fromStdString(still.picture)).arg(still.opacity, 0, 'f', 2);
            return shown.join(u", ");
        };
        hands.click(box);
        hands.wait(0.5);
        QCOMPARE(stills(), "green.svg 0.50");
        QCOMPARE(hands.speech(), "One.");
        hands.wait(3);
        QCOMPARE(stills(), "green.svg 1.00, red.svg 0.25");
        hands.wait(3.5);
        QCOMPARE(stills(), "red.svg 0.50");
        QVERIFY(!hands.view().holdsUpPlay);
        hands.wait(1.1);
        QCOMPARE(stills(), "");
    }

    void aStageThatIsLeftDarkLightsUp()
    {
        Hands hands(boxThat(R"(<fade seconds="2">out</fade>)"));
        hands.click(box);
        hands.wait(1);
        QCOMPARE(hands.view().curtain.darkness, 0.5);
        hands.wait(1.5);
        QCOMPARE(hands.view().curtain.darkness, 0);
    }

    void aCutsceneIsSkippedToItsEnd()
    {
        Hands hands(boxThat(
            R"(<cutscene><fade seconds="9">out</fade><playSound>a.ogg</playSound><say speaker="box">Skipped.</say>
            <fade seconds="9">in</fade></cutscene><say speaker="box">Here again.</say><say speaker="box">Last.</say>)"));
        hands.click(box);
        QVERIFY(hands.view().isInCutscene && hands.key(input::Key::escape));
        hands.wait(0.5);
        QCOMPARE(hands.speech(), "Here again.");
        QCOMPARE(hands.view().curtain.darkness, 0);
        QVERIFY(!hands.view().isInCutscene && hands.requests<request::PlaySound>().empty());
        hands.key(input::Key::escape);
        QCOMPARE(hands.log(), "Skipped.|Here again.|Last.");
        QVERIFY(!hands.view().isPresenting);
    }

    void picturesKeepTheirPace()
    {
        Hands hands(
            room(R"(<worlditems><worlditem id="gif" picture="blink.gif"/><worlditem id="lamp" pose="blink">
            <poses><pose id="blink" fps="2"><frame>red.svg</frame><frame>green.svg</frame></pose></poses></worlditem></worlditems>)"));
        hands.wait(0.7);
        QCOMPARE(hands.sprite(u"gif"_s).frame, 3);
        QCOMPARE(hands.sprite(u"lamp"_s).picture, "green.svg");
        hands.click(u"lamp"_s);
        hands.play.advance(0.4);
        QCOMPARE(hands.sprite(u"gif"_s).frame, 5);
        QCOMPARE(hands.sprite(u"lamp"_s).picture, "red.svg");
    }

    void aPosePlaysAsItsAttributesSay_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<std::string>("frames");
        QTest::addColumn<bool>("ends");
        QTest::newRow("loop") << ""_ba << std::string("abcabcabca") << false;
        QTest::newRow("once") << "repeat='1'"_ba << std::string("abcccccccc") << true;
        QTest::newRow("twice") << "repeat='2'"_ba << std::string("abcabccccc") << true;
        QTest::newRow("lead-in") << "repeatFrom='1'"_ba << std::string("abcbcbcbcb") << false;
        QTest::newRow("bounce") << "bounce='1'"_ba << std::string("abcbabcbab") << false;
        QTest::newRow("there and back") << "bounce='1' repeat='1'"_ba << std::string("abcbaaaaaa") << true;
    }
    void aPosePlaysAsItsAttributesSay()
    {
        QFETCH(QByteArray, attributes);
        Hands hands(room("<worlditems><worlditem id='lamp' pose='p'><poses><pose id='p' fps='2' " + attributes
                         + "><frame>a</frame><frame>b</frame><frame>c</frame></pose></poses></worlditem>"
                           "</worlditems>"));
        std::string shown;
        for (hands.wait(0.25); shown.size() < 10; hands.wait(0.5))
            shown += hands.sprite(u"lamp"_s).picture;
        QTEST(shown, "frames");
        QTEST(!hands.play.secondsUntilWake(), "ends");
    }

    void aPosePlaysAnewFromAFrameThatIsSet()
    {
        Hands hands(room(R"(<worlditems><worlditem id="lamp" pose="p" frame="2" eventClick="rewind"><poses>
            <pose id="p" fps="2" repeat="1"><frame>red.svg</frame><frame>green.svg</frame><frame>white.svg</frame></pose>
            </poses></worlditem></worlditems><events><rewind><set variable="lamp.frame">0</set></rewind></events>)"));
        hands.wait(5);
        QCOMPARE(hands.sprite(u"lamp"_s).picture, "white.svg");
        hands.click(u"lamp"_s);
        QCOMPARE(hands.sprite(u"lamp"_s).picture, "red.svg");
        hands.wait(1.25);
        QCOMPARE(hands.sprite(u"lamp"_s).picture, "white.svg");
    }

    void linesThatAReloadCutsShortReachTheLog()
    {
        const StoryPtr story =
            room(R"(<worlditems><worlditem id="lamp" picture="red.svg" eventClick="chat"/></worlditems>
            <events><chat><say speaker="lamp">One.</say><say speaker="lamp">Two.</say></chat></events>)");
        Hands hands(story);
        hands.click(u"lamp"_s);
        QVERIFY(hands.speech() == u"One." && !hands.log().contains(u"Two."));
        hands.play.reload(story, hands.pictures);
        QVERIFY2(hands.log().contains(u"Two."), qPrintable(hands.log()));
    }

    void aStillSceneSleeps()
    {
        Hands hands(inn());
        hands.click(u"host"_s);
        hands.key(input::Key::escape);
        hands.key('2');
        hands.click(u"door"_s);
        QCOMPARE(hands.commands(), "talk host; choose 2; click door");
        QVERIFY(!hands.play.secondsUntilWake());
    }

    void waitsAreSentOnlyWhenDue()
    {
        Hands hands(boxThat(R"(<pause>1</pause><wait>0.25</wait><print>Late.</print>)"));
        hands.click(box);
        hands.wait(1.2);
        hands.play.handle(input::Pause{true});
        QVERIFY(!hands.play.secondsUntilWake());
        hands.wait(100);
        QCOMPARE(hands.commands(), "click box");
        hands.play.handle(input::Pause{false});
        hands.wait(0.06);
        QCOMPARE(hands.log(), "Late.");
        hands.wait(100);
        QCOMPARE(hands.commands(), "click box; wait 0.25");
    }

    void clicksDoNotPutOffATimer()
    {
        Hands hands(
            boxThat("<print>Tap.</print>", R"(<sheets><sheet id="rules"><block><when><every>1</every></when>
            <do><print>Tock.</print></do></block></sheet></sheets>)"));
        for (int click = 0; click < 3; ++click) {
            hands.click(box);
            hands.wait(0.4);
        }
        QCOMPARE(hands.log(), "Tap.|Tap.|Tap.|Tock.");
    }

    void realTimeKeepsPaceWithTheClock()
    {
        Hands hands(boxThat({}, realTime));
        for (int wake = 0; wake < 400; ++wake)
            hands.play.advance(wake % 2 == 0 ? 0.017 : 0.033);
        QVERIFY(std::abs(hands.play.game().state().time - 10) < 0.02);

        const double before = hands.play.game().state().time;
        hands.play.advance(30);
        QCOMPARE(hands.play.game().state().time - before, 0.1);
    }

    void realTimeHearsThePointer()
    {
        Hands hands(boxThat({}, realTime));
        hands.click(Hands::at(Point{400, 200}));
        QCOMPARE(hands.commands(), "click at 400 200");
        hands.wait(2.5 / 60);
        const std::vector<request::ReportCommand> played = hands.requests<request::ReportCommand>();
        QVERIFY(std::get<command::Wait>(played.at(1).command).pointer == (Point{400, 200}));
        QVERIFY(!std::get<command::Wait>(played.at(2).command).pointer);
    }

    void aTimerThatRunsAwayIsToldOnce()
    {
        Hands hands(
            boxThat("<wait>1</wait><call>loop</call>", "<events><loop><call>loop</call></loop></events>"));
        hands.click(box);
        hands.wait(100);
        QCOMPARE(hands.commands(), "click box; wait 1");
        QVERIFY2(hands.log().startsWith(u"story.xml:1:") && hands.log().contains(u"'loop'"),
                 qPrintable(hands.log()));
    }

    void aRiderGlidesWithItsCarrier()
    {
        Hands hands(room(R"(<worlditems><worlditem id="box" picture="red.svg" eventClick="go"/>
            <worlditem id="hat" x="100" picture="white.svg" attachedTo="box"/></worlditems>
            <events><go><move x="400" seconds="4" ease="linear">box</move></go></events>)"));
        hands.click(box);
        hands.wait(1);
        QCOMPARE(hands.sprite(u"hat"_s).box().x, 200);
        hands.wait(3.01);
        QCOMPARE(hands.sprite(u"hat"_s).box().x, 500);
    }
};

QTEST_MAIN(TimingTest)
#include "tst_timing.moc"

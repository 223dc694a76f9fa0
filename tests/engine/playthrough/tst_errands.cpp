#include "playthrough/hands.h"
#include "save/savetext.h"
#include "scene/hittest.h"
#include "scene/panorama.h"
#include "support/street.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString ada = u"ada"_s;
const QString bob = u"bob"_s;
const QString wand = u"wand"_s;

/// Where a walker is shown on the stage.
Point feetOf(const Hands &hands, const QString &walker)
{
    const Rect box = hands.sprite(walker).box();
    return {box.centre().x - hands.view().stage.x, box.bottom() - hands.view().stage.y};
}

bool isAt(const Hands &hands, const QString &walker, Point point)
{
    return (feetOf(hands, walker) - point).length() < 1e-6;
}

Point heroInGame(const Hands &hands)
{
    const World world = hands.play.game().world();
    return world.position(world.hero());
}

void wave(Hands &hands)
{
    hands.play.handle(input::ApplyVerb{Verb::use, hands.thing(wand)});
}

/// The street, with the hero on its east side.
const QByteArray cross = "<put location='street' x='500' y='160'/>";

} // namespace

/// How the hero's walks, other walkers and the camera are shown.
class ErrandsTest : public QObject
{
    Q_OBJECT

private slots:
    void theVerbRunsOnArrival()
    {
        Hands hands(street());
        hands.click(u"lever"_s);
        hands.wait(3.9);
        QCOMPARE(hands.commands(), QString());
        QVERIFY(!hands.view().holdsUpPlay);
        hands.wait(0.2);
        QCOMPARE(hands.commands(), "click lever");
        QCOMPARE(hands.log(), "Down.");
        QVERIFY(isAt(hands, ada, {280, 155}));
        QCOMPARE(hands.sprite(ada).picture, "up.svg");
        hands.wait(10);
        QVERIFY(!hands.play.secondsUntilWake());
    }

    void aNewClickChangesTheWalkAtOnce()
    {
        Hands hands(street());
        hands.click(Hands::at(Point{90, 180}));
        hands.wait(0.5);
        hands.click(u"lever"_s);
        hands.click(Hands::at(Point{10, 180}));
        QVERIFY(isAt(hands, ada, {70, 180}));
        hands.wait(0.5);
        QVERIFY(isAt(hands, ada, {40, 180}));
        hands.wait(10);
        QCOMPARE(hands.commands(), "walk to 70 180; walk to 10 180");
        QVERIFY(hands.play.game().history().empty());
    }

    void skippingChangesNothing()
    {
        const StoryPtr story =
            street({.actions = "<walk x='290'/><walk character='bob' to='lever'/><camera x='600'/>"});
        Hands patient(story);
        Hands hasty(story);
        for (Hands *hands : {&patient, &hasty}) {
            hands->click(u"lever"_s);
            hands == &hasty ? void(hands->key(input::Key::escape)) : hands->wait(20);
            wave(*hands);
            hands == &hasty ? void(hands->key(input::Key::escape)) : hands->wait(20);
        }
        QCOMPARE(hasty.commands(), "click lever; use wand");
        QVERIFY(hasty.play.game().state() == patient.play.game().state());
        QVERIFY(isAt(hasty, ada, feetOf(patient, ada)) && isAt(hasty, bob, feetOf(patient, bob)));
    }

    void aDoubleClickLeavesAtOnceButHurriesNothingElse()
    {
        Hands hands(street({.actions = cross}));
        hands.doubleClick(hands.at(u"lever"_s));
        QCOMPARE(hands.commands(), QString());
        wave(hands);
        hands.wait(1);
        hands.doubleClick(hands.at(u"door"_s));
        QCOMPARE(hands.commands(), "use wand; click door");
        // The first frame has the size that the new location gives.
        QCOMPARE(hands.sprite(ada).box(), (Rect{25, 80, 10, 20}));
    }

    void aNamedZoneIsAWayOut()
    {
        const StoryPtr story = street({.actions = "<goto>bar</goto>",
                                       .shapes = "<zone id='edge' points='0,150 9,150 9,200 0,200' "
                                                 "eventEnter='wave'><name>Edge</name></zone>"});
        Hands mouse(story);
        mouse.hover(Hands::at(Point{4, 180}));
        QCOMPARE(mouse.sentence(), "Edge");
        QCOMPARE(mouse.view().aim.cursor, Cursor::Exit);
        mouse.doubleClick(Hands::at(Point{4, 180}));
        QCOMPARE(mouse.view().location, LocationId{1});

        Hands keys(story);
        QCOMPARE(keys.view().hotspots.front().name, "Edge");
        keys.play.handle(input::Activate{keys.view().hotspots.front().thing});
        keys.wait(1);
        QCOMPARE(keys.view().location, LocationId{1});
        QVERIFY(keys.play.undo());
        QVERIFY(isAt(keys, ada, {40, 180}));
    }

    void theArrowKeysWalkAndSlideAlongBorders()
    {
        Hands hands(street());
        QVERIFY(hands.play.handle(input::Steer{{-1, 0}}));
        hands.wait(0.5);
        hands.play.handle(input::Steer());
        hands.wait(1);
        QVERIFY(isAt(hands, ada, {10, 180}));
        QCOMPARE(heroInGame(hands), (Point{10, 180}));
        hands.play.handle(input::Steer{{1, -1}});
        hands.wait(20);
        QCOMPARE(heroInGame(hands), (Point{300, 150}));

        Hands closeUp(street({.actions = "<goto>map</goto>"}));
        wave(closeUp);
        QVERIFY(!closeUp.play.handle(input::Steer{{1, 0}}));
        QCOMPARE(closeUp.view().scene.size, (Size{640, 200}));
    }

    void eachFrameOfTheCycleCoversTheSameGroundAtAnyScale()
    {
        // At 60 pixels and 6 frames a second a frame covers 10 pixels, and 5 at half the size.
        for (const auto &[actions, stride] :
             {std::pair<QByteArray, double>("", 10), {"<goto>bar</goto>", 5}}) {
            Hands hands(street({.actions = actions}));
            wave(hands);
            const Point start = feetOf(hands, ada);
            hands.click(Hands::at(start + Point{55, 0}));
            for (int frame = 0; frame < 50; ++frame) {
                hands.play.advance(frame % 3 == 0 ? 0.011 : 0.019);
                const auto strides = static_cast<int>((feetOf(hands, ada).x - start.x) / stride);
                QCOMPARE(hands.sprite(ada).picture, strides % 2 == 0 ? "step1.svg" : "step2.svg");
            }
        }
    }

    void theCameraKeepsTheHeroStillWhateverTheFrameRate()
    {
        Hands hands(street({.actions = "<put location='street' x='200' y='155'/>"}));
        wave(hands);
        hands.wait(1);
        hands.click(u"lever"_s);
        hands.wait(0.1);
        const double inView = hands.sprite(ada).box().x;
        for (int frame = 0; frame < 40; ++frame) {
            const double before = hands.view().stage.x;
            hands.play.advance(frame % 3 == 0 ? 0.005 : 0.03);
            QVERIFY(hands.view().stage.x < before);
            QVERIFY(std::abs(hands.sprite(ada).box().x - inView) < 1e-6);
        }
    }

    void layersMoveByTheirParallax()
    {
        Hands hands(streetFrom(
            streetText({.actions = cross,
                        .things = "<worlditem id='hill' layer='far' x='400'/><worlditem id='post' x='400'/>"})
                .replace("<entrances><entrance id=\"gate\"",
                         "<layers><layer id='far' parallax='0.25'/><layer "
                         "id='near'/></layers><entrances><entrance id=\"gate\"")));
        wave(hands);
        hands.wait(1);
        QCOMPARE(hands.view().stage, (Rect{-320, 0, 640, 200}));
        QCOMPARE(hands.sprite(u"post"_s).box().x, 80);
        QCOMPARE(hands.sprite(u"hill"_s).box().x, 320);
    }

    void whatIsOutOfViewCanBeReached()
    {
        Hands hands(street());
        const auto sign = std::ranges::find(hands.view().hotspots, "sign", &View::Hotspot::id);
        QVERIFY(sign != hands.view().hotspots.end());
        hands.play.handle(input::Focus{sign->thing});
        hands.wait(1);
        QCOMPARE(hands.view().stage.x, -120);

        hands.beginDrag(Hands::at(Point{200, 60}), Hands::at(Point{50, 60}));
        hands.release(Hands::at(Point{50, 60}));
        QCOMPARE(hands.view().stage.x, -270);
        hands.click(Hands::at(Point{150, 30}));
        hands.wait(20);
        QCOMPARE(hands.commands(), "click sign");
    }

    void theStoryMovesTheCameraUntilItsStepIsShown()
    {
        Hands hands(street({.actions = "<camera to='door' seconds='2'/><pause>1</pause>"}));
        wave(hands);
        hands.wait(1);
        QVERIFY(std::abs(hands.view().stage.x + 160) < 1);
        hands.wait(1.5);
        QCOMPARE(hands.view().stage.x, -320);
        hands.wait(2);
        QCOMPARE(hands.view().stage.x, 0);
    }

    void oneWalksWhileAnotherTalks()
    {
        Hands hands(
            street({.actions = "<walk character='bob' x='290' wait='0'/><say speaker='ada'>Wait!</say>"}));
        wave(hands);
        hands.wait(1);
        QCOMPARE(hands.speech(), "Wait!");
        QCOMPARE(hands.sprite(ada).picture, "talk.svg");
        QVERIFY(isAt(hands, bob, {260, 180}));
    }

    void theHeroEndsBesideAWalkerWhoIsWalking()
    {
        Hands hands(
            street({.actions = "<put location='street' x='200' y='155'/><walk character='bob' x='10' y='155' "
                               "wait='0'/><walk character='bob' x='290' y='195' wait='0'/>"}));
        wave(hands);
        hands.wait(0.5);
        hands.click(bob);
        hands.wait(4);
        QCOMPARE(hands.speech(), QString());
        while (hands.speech().isEmpty() && hands.play.secondsUntilWake())
            hands.wait(0.1);
        QVERIFY(isAt(hands, bob, {290, 195}) && isAt(hands, ada, {263, 195}));
        QVERIFY(hands.sprite(ada).toStage.a > 0);
    }

    void aWandererChangesNothingAndComesBack()
    {
        Hands hands(streetFrom(streetText().replace("eventTalk=\"greet\"", "eventTalk='greet' wander='30'")));
        const State before = hands.play.game().state();
        double furthest = 0;
        for (int second = 0; second < 60; ++second) {
            hands.wait(1);
            furthest = std::max(furthest, (feetOf(hands, bob) - Point{200, 180}).length());
        }
        QVERIFY2(furthest > 10 && furthest <= 31, QByteArray::number(furthest));
        QVERIFY(hands.play.game().state() == before);
        hands.play.handle(input::Activate{hands.thing(bob)});
        hands.wait(3);
        QCOMPARE(hands.speech(), "Hello.");
        QVERIFY(isAt(hands, bob, {200, 180}));
    }

    void aFollowerKeepsBehindOnTheWay()
    {
        Hands hands(street({.actions = "<put character='bob' location='street' x='13' y='180'/><follow "
                                       "character='bob' leader='ada'/>"}));
        wave(hands);
        hands.wait(5);
        hands.click(u"lever"_s);
        for (int frame = 0; frame < 400; ++frame) {
            const Point before = feetOf(hands, bob);
            hands.play.advance(1.0 / 60);
            const double distance = (feetOf(hands, ada) - feetOf(hands, bob)).length();
            QVERIFY2(distance > 20 && distance < 55, QByteArray::number(distance));
            QVERIFY((feetOf(hands, bob) - before).length() < 1.01);
        }
    }

    void aTimerFindsTheHeroOnItsWay()
    {
        Hands hands(street({.actions = "<set variable='bridge.active'>1</set><put location='street' x='290' "
                                       "y='175'/><wait>1</wait><set variable='bridge.active'>0</set>"}));
        wave(hands);
        hands.play.handle(input::Activate{hands.thing(u"door"_s)});
        hands.wait(1.1);
        // It was 10 pixels short of the east side.
        QCOMPARE(heroInGame(hands).x, 360);
        QCOMPARE(feetOf(hands, ada).x, 360);
    }

    void walkingLetsATimersCuesRunOn()
    {
        Hands hands(street(
            {.actions = "<wait>0.2</wait><walk character='bob' x='290'/><say speaker='bob'>Here.</say>"}));
        wave(hands);
        hands.click(Hands::at(Point{90, 180}));
        hands.wait(1.2);
        QVERIFY(isAt(hands, ada, {90, 180}) && isAt(hands, bob, {260, 180}));
        hands.wait(1);
        QCOMPARE(hands.speech(), "Here.");
        QVERIFY(isAt(hands, ada, {90, 180}));
    }

    void aPauseDoesNotStopTheStorysOwnWalk()
    {
        Hands hands(street({.actions = "<walk x='90' wait='0'/>"}));
        wave(hands);
        hands.wait(0.5);
        hands.play.handle(input::Pause{true});
        hands.play.handle(input::Pause{false});
        hands.wait(1);
        QVERIFY(isAt(hands, ada, {90, 180}));
        QCOMPARE(hands.commands(), "use wand");
    }

    void aWalkGoesOnThroughTheTicksOfRealTime()
    {
        Hands hands(streetFrom(streetText()
                                   .replace("<hero>", "<realTime>1</realTime><hero>")
                                   .replace("speed=\"60\"", "speed='10'")));
        hands.click(Hands::at(Point{70, 180}));
        hands.wait(1.5);
        QVERIFY(std::abs(feetOf(hands, ada).x - 55) < 0.5);
        hands.wait(2);
        QCOMPARE(heroInGame(hands), (Point{70, 180}));
    }

    void nothingOfAWalkOutlastsUndoOrLoad()
    {
        const StoryPtr story = street({.actions = "<set variable='n'>1</set>"});
        Hands hands(story);
        wave(hands);
        hands.click(u"lever"_s);
        hands.wait(1);
        QVERIFY(hands.play.undo());
        hands.wait(10);
        QVERIFY(isAt(hands, ada, {40, 180}));

        hands.click(Hands::at(Point{90, 180}));
        hands.wait(0.5);
        hands.play.handle(input::Pause{true});
        const auto saved = readSaveText(*story, writeSaveText(hands.play.game().world()));
        QVERIFY(saved && saved->notes.empty());
        hands.play.handle(input::Pause{false});
        hands.click(u"lever"_s);
        hands.wait(1);
        hands.play.restore(saved->state);
        hands.wait(10);
        QVERIFY(isAt(hands, ada, {70, 180}));
        QCOMPARE(hands.commands(), "use wand; walk to 70 180");
    }

    void aRiderGoesWithAWalker()
    {
        Hands hands(street(
            {.things = R"(<worlditem id="hat" x="37" y="134" picture="coin.svg" attachedTo="ada"/>)"}));
        hands.click(u"lever"_s);
        for (int second = 0; second < 5; ++second) {
            hands.wait(1);
            QVERIFY(feetOf(hands, ada).x > 60);
            QVERIFY(isAt(hands, u"hat"_s, feetOf(hands, ada) - Point{0, 40}));
            QCOMPARE(hands.sprite(u"hat"_s).scroll, hands.sprite(ada).scroll);
        }
    }

    void inPixelArtARiderDoesNotShake()
    {
        Hands hands(streetFrom(
            streetText(
                {.things = R"(<worlditem id="hat" x="37.5" y="134" picture="coin.svg" attachedTo="ada"/>)"})
                .replace("<config>", "<config><pixelArt>1</pixelArt>")));
        const auto gap = [&] {
            return hands.sprite(u"hat"_s).box().centre() - hands.sprite(ada).box().centre();
        };
        const Point first = gap();
        hands.click(u"lever"_s);
        for (int frame = 0; frame < 280; ++frame) {
            hands.play.advance(0.0137);
            QCOMPARE(gap(), first);
        }
        QVERIFY(hands.view().stage.x < 0);
    }

    void aMarkerLeavesThePlaceThatAWalkerCovers()
    {
        Hands hands(street({.actions = "<walk character='bob' x='230' y='180'/>",
                            .things = "<worlditem id='wall' x='200' y='115' picture='wall.svg'/>"}));
        hands.play.handle(input::ShowMarkers());
        wave(hands);
        for (int frame = 0; frame < 20; ++frame) {
            hands.wait(0.1);
            const ThingId wall = hands.thing(u"wall"_s);
            const auto hotspot = std::ranges::find(hands.view().hotspots, wall, &View::Hotspot::thing);
            QCOMPARE(thingAt(hands.view().scene, *hands.pictures, hotspot->marker.value_or(Point())), wall);
        }
        QVERIFY(isAt(hands, bob, {230, 180}));
    }

    void theMiddleOfAButtonMeansItsThing()
    {
        Hands hands(street({.things = "<worlditem id='wall' x='250' y='100' picture='wall.svg'/>"}));
        input::PointerPlace place = Hands::at(Point{280, 135});
        place.thing = hands.thing(u"lever"_s);
        hands.click(place);
        hands.wait(5);
        QCOMPARE(hands.commands(), "click lever");
    }

    void aStillShowsTheViewOrAllOfEachLayer()
    {
        Hands hands(
            streetFrom(streetText({.actions = cross,
                                   .things = "<worlditem id='sky' layer='far' picture='bar.svg'/>"
                                             "<worlditem id='sun' layer='far' x='297' picture='coin.svg'/>"})
                           .replace("<entrances><entrance id=\"gate\"",
                                    "<layers><layer id='far' parallax='0'/><layer "
                                    "id='near'/></layers><entrances><entrance id=\"gate\"")));
        wave(hands);
        hands.wait(1);
        const World world = hands.play.game().world();
        const Scene view = playthrough::sceneAroundHero(world, *hands.pictures);
        QCOMPARE(view.size, hands.view().scene.size);
        for (const Sprite &sprite : hands.view().scene.sprites)
            QCOMPARE(view.find(sprite.thing)->box(), sprite.box());

        const Scene whole = panoramaOf(world, *hands.pictures);
        QCOMPARE(whole.find(hands.thing(u"sky"_s))->box(), (Rect{0, 0, 640, 200}));
        QCOMPARE(whole.find(hands.thing(u"sun"_s))->box(), (Rect{597, 0, 6, 6}));
        QCOMPARE(whole.find(hands.thing(ada))->box().centre().x, 500);
    }
};

QTEST_GUILESS_MAIN(ErrandsTest)
#include "tst_errands.moc"

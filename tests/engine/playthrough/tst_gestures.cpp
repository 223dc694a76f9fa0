#include "playthrough/hands.h"
#include "scene/hittest.h"
#include "support/inn.h"
#include "support/stories.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

using input::Button;

/// What a click, a drag or a key means.
class GesturesTest : public QObject
{
    Q_OBJECT

private slots:
    void hoverNamesAndShapes_data()
    {
        QTest::addColumn<Point>("point");
        QTest::addColumn<QString>("name");
        QTest::addColumn<Cursor>("cursor");
        QTest::newRow("nothing") << Point{650, 550} << "" << Cursor::Automatic;
        QTest::newRow("a switch") << Point{50, 50} << "Switch" << Cursor::Hand;
        QTest::newRow("a way out") << Point{40, 500} << "Door" << Cursor::Exit;
        QTest::newRow("on a ring") << Point{210, 250} << "Ring" << Cursor::Automatic;
        QTest::newRow("through a ring") << Point{250, 250} << "Stain" << Cursor::Automatic;
        QTest::newRow("just inside a ring") << Point{223, 250} << "Stain" << Cursor::Automatic;
        QTest::newRow("beside a thread") << Point{404, 250} << "Thread" << Cursor::Hand;
        QTest::newRow("far from a thread") << Point{412, 250} << "" << Cursor::Automatic;
        QTest::newRow("a secret") << Point{430, 50} << "" << Cursor::Automatic;
        QTest::newRow("in a polygon") << Point{520, 40} << "Sail" << Cursor::Automatic;
        QTest::newRow("beside a polygon") << Point{590, 110} << "" << Cursor::Automatic;
        QTest::newRow("a character") << Point{730, 330} << "Talk to Host" << Cursor::Hand;
    }
    void hoverNamesAndShapes()
    {
        QFETCH(Point, point);
        Hands hands(inn());
        hands.hover(hands.at(u"bell"_s));
        hands.hover(Hands::at(point));
        QTEST(hands.sentence(), "name");
        QTEST(hands.view().aim.cursor, "cursor");
    }

    void theMouseAndClickAtAgree()
    {
        const StoryPtr story =
            room(R"(<hitboxes><hitbox id="sail" x="300" y="20" points="0,0 300,0 0,300"/></hitboxes>
            <worlditems><worlditem id="ring" x="200" y="100" scale="3" angle="30" picture="ring.svg"/>
            <worlditem id="box" x="700" y="500" width="-150" picture="red.svg"/></worlditems>)",
                 R"(<sheets><sheet id="rules"><block><when><on verb="click"/></when>
            <do><set variable="clicks">clicks + 1</set></do></block></sheet></sheets>
            <variables><variable id="clicks" value="0"/></variables>)");
        std::set<ThingId> hit;
        Hands hands(story);
        for (Point point{5, 5}; point.y < 600;
             point = point.x < 750 ? point + Point{45, 0} : Point{5, point.y + 45}) {
            hands.click(Hands::at(point));
            const auto act = std::get<command::Act>(hands.requests<request::ReportCommand>().back().command);
            QVERIFY(act.target
                    == thingAt(sceneOf(hands.play.game().world(), *hands.pictures), *hands.pictures, point));
            hit.insert(act.target);
        }
        QCOMPARE(hit.size(), 4);
    }

    void rightClickLooksOrCancels()
    {
        Hands hands(inn());
        hands.play.handle(input::SelectVerb{Verb::open});
        hands.click(hands.at(u"stain"_s), Button::Right);
        QCOMPARE(hands.commands(), "");
        hands.click(hands.at(u"stain"_s), Button::Right);
        QCOMPARE(hands.commands(), "look stain");
        QVERIFY(hands.log().endsWith(u"Soup."));
    }

    void hoverFollowsTheGameWithoutAMove()
    {
        Hands hands(inn());
        hands.click(u"thread"_s);
        hands.click(u"hook"_s);
        hands.beginDrag(hands.at(u"hook"_s), hands.at(u"thread"_s));
        QCOMPARE(hands.sentence(), "Use Hook with Thread");
        QVERIFY(hands.view().aim.isDragging && hands.view().aim.target == hands.thing(u"thread"_s));
        hands.release(hands.at(u"thread"_s));
        QCOMPARE(hands.sentence(), "Line");
        hands.click(u"door"_s);
        QCOMPARE(hands.sentence(), "Gate");
        hands.play.undo();
        QCOMPARE(hands.sentence(), "Door");
    }

    void aDragEndsWithItsItemOrScene_data()
    {
        QTest::addColumn<QStringList>("things");
        QTest::newRow("the item goes") << QStringList{u"hook"_s};
        QTest::newRow("the scene goes") << QStringList{u"hook"_s, u"door"_s};
    }
    void aDragEndsWithItsItemOrScene()
    {
        QFETCH(QStringList, things);
        Hands hands(inn());
        for (const QString &thing : things)
            hands.click(thing);
        const QString before = hands.commands();
        hands.beginDrag(hands.at(u"hook"_s), Hands::at(Point{40, 500}));
        hands.play.undo();
        QCOMPARE(hands.sentence(), "Door");
        hands.release(Hands::at(Point{40, 500}));
        QCOMPARE(hands.commands(), before);
    }

    void escapeEndsADrag()
    {
        Hands hands(inn());
        hands.click(u"hook"_s);
        hands.beginDrag(hands.at(u"hook"_s), hands.at(u"stain"_s));
        QVERIFY(hands.key(input::Key::escape) && !hands.view().aim.isDragging);
        hands.release(hands.at(u"stain"_s));
        QCOMPARE(hands.commands(), "click hook");
    }

    void aShortMoveIsStillAClick()
    {
        Hands hands(inn());
        hands.click(u"hook"_s);
        input::PointerPlace beside = hands.at(u"hook"_s);
        beside.screen.x += 9;
        hands.beginDrag(hands.at(u"hook"_s), beside);
        QVERIFY(!hands.view().aim.isDragging);
        hands.release(beside);
        QCOMPARE(hands.commands(), "click hook; click hook");

        hands.beginDrag(hands.at(u"hook"_s), Hands::at(Point{650, 550}));
        hands.release(Hands::at(Point{650, 550}));
        QVERIFY(!hands.view().aim.item);
        QCOMPARE(hands.commands(), "click hook; click hook");
    }

    void doubleClick_data()
    {
        QTest::addColumn<QString>("thing");
        QTest::addColumn<QString>("commands");
        QTest::newRow("counts once") << "switch" << "click switch";
        QTest::newRow("leaves alone what it reveals") << "door" << "click door";
        QTest::newRow("counts twice on a key") << "bell" << "click bell; click bell";
    }
    void doubleClick()
    {
        QFETCH(QString, thing);
        Hands hands(inn());
        hands.doubleClick(hands.at(thing));
        QTEST(hands.commands(), "commands");
    }

    void aDoubleClickSkipsOnlyLinesThatItDidNotBegin()
    {
        Hands hands(inn());
        hands.doubleClick(hands.at(u"host"_s));
        QCOMPARE(hands.speech(), "Evening.");
        hands.doubleClick(hands.at(u"door"_s));
        QCOMPARE(hands.view().choices.texts.size(), 2);
        QCOMPARE(hands.commands(), "talk host");
    }

    void aFingerReachesFurtherAndHoldsForAMenu()
    {
        Hands hands(inn());
        hands.play.handle(input::PointerPressed{.place = Hands::at(Point{411, 250}), .isFinger = true});
        hands.release(Hands::at(Point{411, 250}));
        QCOMPARE(hands.commands(), "click thread");

        hands.play.handle(input::PointerPressed{.place = hands.at(u"door"_s), .isFinger = true});
        hands.wait(0.79);
        QVERIFY(hands.requests<request::OfferVerbs>().empty());
        hands.wait(0.02);
        hands.release(hands.at(u"door"_s));
        QCOMPARE(hands.requests<request::OfferVerbs>().at(0).name, "Door");
        hands.play.handle(input::ApplyVerb{Verb::open, hands.thing(u"door"_s)});
        QCOMPARE(hands.commands(), "click thread; open door");
        QCOMPARE(hands.sentence(), "");
    }

    void keysActOnTheFocus()
    {
        Hands hands(inn());
        hands.hover(hands.at(u"bell"_s));
        hands.play.handle(input::Focus{hands.thing(u"hook"_s)});
        QCOMPARE(hands.sentence(), "Hook");
        QVERIFY(hands.key('T') && hands.key('W'));
        hands.play.handle(input::Focus{hands.thing(u"stain"_s)});
        QCOMPARE(hands.sentence(), "Use Hook with Stain");
        hands.play.handle(input::Activate{hands.thing(u"stain"_s)});
        QCOMPARE(hands.commands(), "take hook; use hook with stain");

        hands.hover(hands.at(u"switch"_s));
        QCOMPARE(hands.sentence(), "Switch");
        QVERIFY(!hands.key(input::Key::escape) && !hands.key('1') && !hands.key('Z'));
    }

    void aMobIsTalkedTo()
    {
        Hands hands(
            room("<worlditems><worlditem id='frog' prototype='frog'/></worlditems>", {},
                 {{u"mobs/frog.xml"_s,
                   "<mob><methods><script id='talk'><say speaker='self'>Croak.</say></script></methods>"
                   "<states><state id='name' value='Frog'/><state id='picture' "
                   "value='red.svg'/></states></mob>"}}));
        hands.hover(hands.at(u"frog"_s));
        QCOMPARE(hands.sentence(), "Talk to Frog");
        hands.click(u"frog"_s);
        QCOMPARE(hands.speech(), "Croak.");
    }

    void theInventoryIsShownIfItCanFill_data()
    {
        QTest::addColumn<QByteArray>("attribute");
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<bool>("shown");
        QTest::newRow("nothing to carry") << ""_ba << "<print>No.</print>"_ba << false;
        QTest::newRow("an item to take") << "take='1'"_ba << "<print>No.</print>"_ba << true;
        QTest::newRow("a gift") << ""_ba << "<addInventoryItem>box</addInventoryItem>"_ba << true;
        QTest::newRow("an item that comes loose") << ""_ba << "<set variable='box.take'>1</set>"_ba << true;
    }
    void theInventoryIsShownIfItCanFill()
    {
        QFETCH(QByteArray, attribute);
        QFETCH(QByteArray, action);
        const Hands hands(room("<worlditems><worlditem id='box' picture='red.svg' eventUse='go' " + attribute
                               + "/></worlditems><events><go>" + action + "</go></events>"));
        QTEST(hands.view().hasInventory, "shown");
    }

    void hotspotsEndAtTheEdgeOfTheStage()
    {
        const Hands hands(room(R"(<hitboxes><hitbox id="far" x="900" width="9" height="9"/>
            <hitbox id="wedge" x="700" points="0,0 200,0 0,200"/><hitbox id="left" x="-50" width="80" height="9"/></hitboxes>)"));
        const std::vector<View::Hotspot> &hotspots = hands.view().hotspots;
        QCOMPARE(hotspots.size(), 2);
        QVERIFY(Rect::around(hotspots[0].outline) == (Rect{0, 0, 30, 9}));
        QVERIFY(hotspots[1].outline == (Polygon{{700, 0}, {800, 0}, {800, 100}, {700, 200}}));
    }

    void aThingOfTheSceneIsDragged_data()
    {
        QTest::addColumn<bool>("isFinger");
        QTest::newRow("mouse") << false;
        QTest::newRow("finger") << true;
    }
    void aThingOfTheSceneIsDragged()
    {
        QFETCH(bool, isFinger);
        Hands hands(workshop());
        hands.play.handle(input::PointerPressed{.place = Hands::at(Point{110, 210}), .isFinger = isFinger});
        hands.hover(Hands::at(Point{450, 250}));
        hands.wait(2);
        QCOMPARE(hands.sprite(u"gear"_s).box(), (Rect{440, 240, 60, 60}));
        QCOMPARE(hands.sprite(u"pin"_s).box(), (Rect{440, 210, 20, 20}));
        QCOMPARE(hands.view().scene.sprites.back().thing, hands.thing(u"pin"_s));
        QCOMPARE(hands.sentence(), "Drag Gear to Axle");
        QVERIFY(hands.view().aim.itemIcon.empty());
        QVERIFY(hands.requests<request::OfferVerbs>().empty());

        hands.release(Hands::at(Point{450, 250}));
        QCOMPARE(hands.commands(), "drag gear to axle");
        QCOMPARE(hands.sprite(u"gear"_s).box(), (Rect{400, 200, 60, 60}));
        QCOMPARE(hands.sprite(u"pin"_s).box(), (Rect{400, 170, 20, 20}));
    }

    void aDraggedThingGoesBack_data()
    {
        QTest::addColumn<Point>("point");
        QTest::addColumn<bool>("escapes");
        QTest::addColumn<QString>("commands");
        QTest::newRow("from nothing") << Point{300, 500} << false << "";
        QTest::newRow("from itself") << Point{150, 250} << false << "";
        QTest::newRow("from beside the stage") << Point{900, 250} << false << "";
        QTest::newRow("from the wrong thing") << Point{270, 130} << false << "drag gear to rag";
        QTest::newRow("by Escape") << Point{450, 250} << true << "";
    }
    void aDraggedThingGoesBack()
    {
        QFETCH(Point, point);
        QFETCH(bool, escapes);
        Hands hands(workshop());
        const View before = hands.view();
        hands.beginDrag(Hands::at(Point{110, 210}), Hands::at(point));
        QVERIFY(hands.view().scene.sprites != before.scene.sprites);
        if (escapes)
            QVERIFY(hands.key(input::Key::escape));
        hands.release(Hands::at(point));
        QTEST(hands.commands(), "commands");
        QVERIFY(hands.view().scene.sprites == before.scene.sprites);
        QVERIFY(hands.view().hotspots == before.hotspots);
    }

    void aThingIsTakenUpAndDropped()
    {
        using Way = std::function<void(Hands &, ThingId)>;
        const Way byClick = [](Hands &hands, ThingId thing) {
            hands.click(Hands::at(hands.view().scene.find(thing)->box().centre()));
        };
        const Way byEnter = [](Hands &hands, ThingId thing) { hands.play.handle(input::Activate{thing}); };
        const Way byKey = [](Hands &hands, ThingId thing) {
            hands.play.handle(input::Focus{thing});
            hands.key('D');
        };
        const Way byMenu = [](Hands &hands, ThingId thing) {
            hands.play.handle(input::Focus{thing});
            hands.key(input::Key::verbMenu);
            hands.play.handle(
                input::ApplyVerb{hands.requests<request::OfferVerbs>().at(0).verbs.back().verb, thing});
        };
        for (const auto &[takeUp, drop] :
             {std::pair(byClick, byClick), {byEnter, byEnter}, {byKey, byKey}, {byMenu, byClick}}) {
            Hands hands(workshop());
            takeUp(hands, hands.thing(u"gear"_s));
            QCOMPARE(hands.sentence(), u"Drag Gear to …");
            drop(hands, hands.thing(u"axle"_s));
            QCOMPARE(hands.commands(), "drag gear to axle");
        }
    }

    void theKeyForDraggingIsLeftAloneWithoutAThingToDrag()
    {
        for (const auto &[story, name] : {std::pair(inn(), u"hook"_s), {workshop(), u"rag"_s}}) {
            Hands hands(story);
            QVERIFY(!hands.key('D'));
            hands.play.handle(input::Focus{hands.thing(name)});
            QVERIFY(!hands.key('D'));
        }
    }

    void inRealTimeALabelIsDraggedByItsBox()
    {
        Hands hands(
            room(R"(<labels><label id="word" x="100" y="100" width="90" height="30" draggable="1">cat</label>
            <label id="sign" x="100" y="200" width="90" height="30">dog</label></labels>)",
                 R"(<config><realTime>1</realTime></config><sheets><sheet id="rules">
            <block><when><on verb="dragTo"/></when><do><snap/></do></block></sheet></sheets>)"));
        hands.beginDrag(Hands::at(Point{180, 110}), Hands::at(Point{280, 510}));
        QCOMPARE(hands.sprite(u"word"_s).box(), (Rect{200, 500, 90, 30}));
        hands.release(Hands::at(Point{280, 510}));
        hands.beginDrag(Hands::at(Point{110, 210}), Hands::at(Point{400, 400}));
        hands.release(Hands::at(Point{400, 400}));
        QCOMPARE(hands.sprite(u"word"_s).box(), (Rect{200, 500, 90, 30}));
        QCOMPARE(hands.sprite(u"sign"_s).box(), (Rect{100, 200, 90, 30}));
    }

    void aLabelKeepsItsBoxWhileTheSceneScrolls()
    {
        Hands hands(
            room(R"(<labels><label id="near" x="100">A</label><label id="far" x="5000">B</label></labels>)",
                 R"(<config><realTime>1</realTime></config><sheets><sheet id="rules">
            <block><when><on verb="keyPress" name="right"/></when><do><scroll x="40" y="30"/></do></block></sheet></sheets>)"));
        const Rect first = hands.sprite(u"near"_s).bounds;
        const Rect second = hands.sprite(u"far"_s).bounds;
        QVERIFY(!second.isEmpty());
        hands.tap("right");
        hands.wait(0.1);
        QCOMPARE(hands.sprite(u"near"_s).box().x, 60);
        QCOMPARE(hands.sprite(u"near"_s).bounds, first);
        QCOMPARE(hands.sprite(u"far"_s).bounds, second);
    }

    void inRealTimeAThingIsDroppedAnywhere()
    {
        Hands hands(room(R"(<worlditems><worlditem id="box" x="100" y="100" picture="red.svg" draggable="1"/>
            <worlditem id="rug" x="300" y="300" picture="white.svg"/></worlditems>)",
                         R"(<config><realTime>1</realTime></config><sheets><sheet id="rules">
            <block><when><on verb="dragTo" item="box"/></when><do><snap/></do></block>
            <block><when><on verb="keyPress" name="right"/></when><do><scroll x="40"/></do></block></sheet></sheets>)"));
        const QString box = u"box"_s;
        hands.beginDrag(Hands::at(Point{110, 110}), Hands::at(Point{210, 510}));
        // It stays under the pointer while the rest scrolls.
        hands.tap("right");
        hands.wait(0.1);
        QCOMPARE(hands.sprite(u"rug"_s).box().x, 260);
        QCOMPARE(hands.sprite(box).box(), (Rect{200, 500, 60, 60}));
        hands.release(Hands::at(Point{210, 510}));
        QVERIFY(hands.commands().endsWith(u"drag box to 240 500"));
        QCOMPARE(hands.sprite(box).box(), (Rect{200, 500, 60, 60}));

        for (const QString &name : {box, box, box, u"rug"_s})
            hands.play.handle(input::Activate{hands.thing(name)});
        QCOMPARE(hands.commands().count(u"drag"), 2);
        QCOMPARE(hands.sprite(box).box(), (Rect{260, 300, 60, 60}));
    }

    void aKeyOfTheStoryCountsOnceWhileItIsHeld()
    {
        Hands hands(workshop());
        QCOMPARE(hands.view().keys.at(0), (View::Key{"m", "M", "Ring"}));
        QCOMPARE(hands.view().keys.at(1).label.toText(), "Space");
        QVERIFY(hands.keyDown("m") && hands.keyDown("m") && hands.keyUp("m") && hands.tap("m"));
        QVERIFY(!hands.keyDown("x") && !hands.keyUp("m"));
        QCOMPARE(hands.commands(), "key m; key m");
    }

    void aKeyOfTheStoryKeepsItsUsualMeaningDuringSpeech()
    {
        Hands hands(workshop());
        QVERIFY(hands.tap("space"));
        QCOMPARE(hands.speech(), u"Hush.");
        QVERIFY(!hands.view().canAct && !hands.view().keys.empty());
        QVERIFY(!hands.keyDown("space"));
        hands.key(input::Key::enter);
        QVERIFY(hands.view().canAct);
        QCOMPARE(hands.commands(), "key space");
    }

    void inRealTimeAKeyComesUpWhateverHappens()
    {
        Hands hands(room({}, R"(<config><realTime>1</realTime></config><sheets><sheet id="rules">
            <block><when><on verb="keyPress" name="a"/></when><do><pause>1</pause></do></block>
            <block><when><on verb="keyRelease" name="b"/></when><do><print>Up.</print></do></block></sheet></sheets>)"));
        QVERIFY(hands.keyDown("b") && hands.tap("a"));
        QVERIFY(hands.view().holdsUpPlay);
        hands.play.handle(input::Pause());
        QVERIFY(!hands.keyUp("b"));
        QCOMPARE(hands.commands(), "key b down; key a down; key a up; key b up");
    }
};

QTEST_MAIN(GesturesTest)
#include "tst_gestures.moc"

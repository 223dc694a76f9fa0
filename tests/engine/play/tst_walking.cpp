#include "console/turnreport.h"
#include "save/restore.h"
#include "save/savetext.h"
#include "scene/hittest.h"
#include "support/findingtable.h"
#include "support/street.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray trap = "<zone id='trap' points='240,150 260,150 260,200 240,200' eventEnter='wave'/>";

ThingId named(const World &world, std::string_view id)
{
    const Table<Thing> &things = world.story().things;
    return ThingId::at(std::ranges::find(things, id, &Thing::id) - things.begin());
}

/// Such as "street 40,180 down".
QString whereIs(const World &world, std::string_view id)
{
    const ThingId walker = named(world, id);
    const State::Whereabouts whereabouts = world.whereabouts(walker);
    return u"%1 %2,%3 %4"_s.arg(QString::fromStdString(world.story().locations[whereabouts.location].id))
        .arg(world.position(walker).x)
        .arg(world.position(walker).y)
        .arg(QString::fromUtf8(directionNames[static_cast<std::size_t>(whereabouts.facing)]));
}

QString idsOf(const World &world, const std::vector<ThingId> &things)
{
    QStringList ids;
    for (const ThingId thing : things)
        ids += QString::fromStdString(world.id(thing));
    return ids.join(u' ');
}

void row(const char *name, const StreetParts &parts, const char *lines, const char *said, const char *ada,
         const char *bob = "street 200,180 down")
{
    QTest::newRow(name) << parts << QString::fromUtf8(lines) << QString::fromUtf8(said)
                        << QString::fromUtf8(ada) << QString::fromUtf8(bob);
}

void addApproachRows()
{
    row("a verb walks to the stand point", {}, "click lever", "Down.", "street 280,155 up");
    row("look does not walk", {}, "look door", "Shut.", "street 40,180 down");
    row("nor does a carried item", {.actions = "<print>Puff.</print>"}, "use wand", "Puff.",
        "street 40,180 down");
    row("no path", {}, "click door", "You cannot get there.", "street 40,180 down");
    row("without a stand point, as near as can be", {}, "click sign", "Bar.", "street 300,150 up-right");
    row("a stand point a pixel off the floor snaps", {}, "click lever; click door", "Down.", "bar 30,100 up");
    row("beside a walker, facing it", {}, "talk bob", "Hello.", "street 173,180 right");
    row("on the nearer side", {}, "walk to 290 180; talk bob", "Hello.", "street 227,180 left");
    row("a click on the floor", {}, "click at 80 195", "", "street 80,195 right");
    row("not on the far side of a gap", {}, "click at 355 175", "", "street 300,175 right");
    row("no floor in a close-up", {.actions = "<goto>map</goto>"}, "use wand; walk to 1 1",
        "refused: There is no floor to walk on here.", "map 40,180 down");
    row("where everything is in reach", {.actions = "<goto>map</goto>"}, "use wand; click cross", "",
        "street 10,160 down");

    const QByteArray counter =
        "<sheets><sheet id='s'><block><do><set variable='n'>n + 1</set></do></block></sheet></sheets>";
    row("a mere walk is no turn",
        {.actions = "<print>${n}</print>", .top = counter, .attributes = "sheet='s'"},
        "walk to 50 180; click at 60 195; use wand", "1", "street 60,195 down-right");
}

void addEntranceRows()
{
    row("the entrance of the location just left", {.actions = "<goto>bar</goto>"}, "use wand; click out", "",
        "street 600,160 left");
    row("the one that is named", {.actions = "<goto entrance='cellar'>bar</goto>"}, "use wand", "",
        "bar 300,200 down");
    row("or else the first", {.actions = "<goto>map</goto><goto>bar</goto>"}, "use wand", "",
        "bar 30,100 down");
    const QByteArray raise = "<set variable='bridge.active'>0</set>";
    row("a floor that vanishes, near its west end", {.actions = raise},
        "click lever; walk to 320 170; use wand", "Down.", "street 300,170 right");
    row("and near its east end", {.actions = raise}, "click lever; walk to 340 170; use wand", "Down.",
        "street 360,170 right");
    row("a floor that is back within the step", {.actions = raise + "<set variable='bridge.active'>1</set>"},
        "click lever; walk to 340 170; use wand", "Down.", "street 340,170 right");
    row("a floor before an item of its id",
        {.actions = "<print>${bridge.active} ${thing('street/bridge').active} ${bridge.visible}</print>",
         .things = "<worlditem id='bridge'/>"},
        "use wand", "0 0 1", "street 40,180 down");
}

void addZoneRows()
{
    const StreetParts trapped{.actions = "<print>Snap.</print>", .shapes = trap};
    row("a zone ends the walk, and its verb", trapped, "walk to 200 155; click lever", "Snap.",
        "street 240,155 right");
    row("the way out of it sets nothing off", trapped, "walk to 200 155; click lever; click lever",
        "Snap.|Down.", "street 280,155 up");
    row("it is set off again from the other side", trapped,
        "walk to 200 155; click lever; click lever; walk to 200 155", "Snap.|Down.|Snap.",
        "street 260,155 left");
    row("unless it has switched itself off",
        {.actions = "<set variable='self.active'>0</set>", .shapes = trap},
        "walk to 200 155; click lever; click lever; walk to 200 155", "Down.", "street 200,155 left");
    row("a zone by its id", trapped, "walk to 200 155; walk to trap", "Snap.", "street 240,155 right");
    row("the story's own walk sets off none", {.actions = "<walk x='290' y='195'/>", .shapes = trap},
        "use wand", "", "street 290,195 right");
}

void addActionRows()
{
    const char *ada = "street 40,180 down";
    row("walk another", {.actions = "<walk character='bob' x='500' wait='0'/>"}, "use wand", "", ada,
        "street 300,180 right");
    row("walk to a thing", {.actions = "<walk character='bob' to='lever'/>"}, "use wand", "", ada,
        "street 280,155 up");
    row("turn", {.actions = "<turn facing='up-left'/><turn character='bob' to='ada'/>"}, "use wand", "",
        "street 40,180 up-left", "street 200,180 left");
    row("put another", {.actions = "<put character='bob' location='bar'/>"}, "use wand; talk bob",
        "refused: There is no 'bob' within reach.", ada, "bar 30,100 down");
    row("who may stand off the floor",
        {.actions = "<put character='bob' location='street' x='130' y='170'/>"}, "use wand", "", ada,
        "street 130,170 down");
    row("put the hero", {.actions = "<put location='bar' x='50' y='20'/>"}, "use wand", "",
        "bar 50,100 down");
    const QByteArray follow = "<follow character='bob' leader='ada'/>";
    row("who is the hero, and where another is",
        {.actions = "<put character='bob' location='bar'/><print>${hero} "
                    "${bob.location}</print><setHero>bob</setHero><print>${hero} ${location}</print>"},
        "use wand", "ada bar|bob bar", ada, "bar 30,100 down");
    row("follow", {.actions = follow}, "use wand", "", ada, "street 67,180 left");
    row("into another location", {.actions = follow + "<goto entrance='cellar'>bar</goto>"}, "use wand", "",
        "bar 300,200 down", "bar 273,200 right");
    row("but not over a gap", {.actions = follow + "<put location='street' entrance='bar'/>"}, "use wand", "",
        "street 600,160 left");
    row("and no longer", {.actions = follow + "<follow character='bob'/>"}, "use wand", "", ada);
}

} // namespace

class WalkingTest : public QObject
{
    Q_OBJECT

private slots:
    void steps_data()
    {
        QTest::addColumn<StreetParts>("parts");
        for (const char *column : {"lines", "said", "ada", "bob"})
            QTest::addColumn<QString>(column);
        addApproachRows();
        addEntranceRows();
        addZoneRows();
        addActionRows();
    }
    void steps()
    {
        QFETCH(StreetParts, parts);
        QFETCH(QString, lines);
        const StoryPtr story = street(parts);
        QCOMPARE(findings(story->diagnostics), QString());
        Console console{Game(story)};
        QTEST(transcript(console, lines), "said");
        const World world = console.game().world();
        QTEST(whereIs(world, "ada"), "ada");
        QTEST(whereIs(world, "bob"), "bob");
        const auto loaded = readSaveText(*story, writeSaveText(world));
        QVERIFY(loaded && loaded->notes.empty() && loaded->state == world.state());
    }

    void jsonHasTheHeroAndItsPath()
    {
        Console console{
            Game(street({.actions = "<walk x='60' y='150'/><walk character='bob' x='210'/><walk x='70'/>"}))};
        const auto json = [&](const QString &line) {
            const Turn turn = console.enter(line);
            const QJsonObject all = turnAsJson(console.game().world(), turn);
            return QJsonDocument(QJsonArray{all[u"hero"], all[u"path"]}).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(json(u"look door"_s), R"([{"id":"ada","x":40,"y":180},[]])");
        QCOMPARE(json(u"click at 180 175"_s),
                 R"([{"id":"ada","x":180,"y":175},[[40,180],[100,190],[160,190],[180,175]]])");
        QCOMPARE(json(u"undo"_s), R"([{"id":"ada","x":40,"y":180},[]])");
        QCOMPARE(json(u"use wand"_s), R"([{"id":"ada","x":70,"y":150},[[40,180],[60,150],[70,150]]])");
    }

    void eachHeroHasAnInventory()
    {
        const StoryPtr story = street(
            {.actions = "<block><when><require>has('coin')</require></when><do><give item='coin' to='bob'/>"
                        "<put character='bob' location='bar'/><setHero>bob</setHero></do></block>",
             .things = "<worlditem id='coin' x='50' y='170' take='1' eventUse='back'/>",
             .top = "<events><back><setHero>ada</setHero></back></events>"});
        QCOMPARE(findings(story->diagnostics), QString());
        Console console{Game(story)};
        const auto inventory = [&] {
            return idsOf(console.game().world(), console.game().state().inventory);
        };
        QCOMPARE(transcript(console, u"take coin; use wand"_s), QString());
        QCOMPARE(inventory(), "coin");
        QCOMPARE(idsOf(console.game().world(), console.game().world().scene()), "out poster bob");
        const auto loaded = readSaveText(*story, writeSaveText(console.game().world()));
        QVERIFY(loaded && loaded->state == console.game().state());
        QCOMPARE(transcript(console, u"use wand; use coin"_s), "refused: There is no 'wand' within reach.");
        QCOMPARE(inventory(), "wand");
        QCOMPARE(whereIs(console.game().world(), "ada"), "street 50,170 up-right");

        // An update in which bob cannot hold things loses none.
        const StoryPtr update = storyFrom(streetText({.things = "<worlditem id='coin'/>"})
                                              .replace(R"(id="bob" location="street")", R"(id="bob")"));
        QCOMPARE(idsOf({update->story, State::initial(update->story)},
                       carryOver(story->story, console.game().state(), *update).state.inventory),
                 "wand coin");
    }

    void aSaveFollowsTheFloorAndAStoryThatGainsAHero()
    {
        const StoryPtr before = storyFrom(streetText().replace("<hero>ada</hero>", ""));
        Console console{Game(before)};
        QCOMPARE(transcript(console, u"click door"_s), QString());
        const StoryPtr after = street();
        const State state = carryOver(before->story, console.game().state(), *after).state;
        QCOMPARE(whereIs({after->story, state}, "ada"), "bar 30,100 down");

        const StoryPtr moved = storyFrom(streetText().replace("0,100 320,100", "0,120 320,120"));
        QCOMPARE(whereIs({moved->story, carryOver(after->story, state, *moved).state}, "ada"),
                 "bar 30,120 down");
    }

    void feetAndBaselinesGiveTheOrder()
    {
        Console console{Game(street({.things = "<worlditem id='wall' baseline='170' decor='1'/><worlditem "
                                               "id='post' baseline='160'/><worlditem id='rug'/>"}))};
        const auto drawn = [&] { return idsOf(console.game().world(), console.game().world().drawn()); };
        QCOMPARE(drawn(), "lever door sign rug post wall ada bob");
        QCOMPARE(transcript(console, u"walk to 50 165; look wall"_s),
                 "refused: There is no 'wall' within reach.");
        QCOMPARE(drawn(), "lever door sign rug post ada wall bob");
    }

    void walkersAndDecorHideNothing()
    {
        const StoryPtr story = street(
            {.things = "<worlditem id='coin' x='197' y='160' picture='coin.svg'/>"
                       "<worlditem id='mat' x='20' y='100' picture='wall.svg'/>"
                       "<worlditem id='wall' x='250' y='110' picture='wall.svg' baseline='200' decor='1'/>"});
        const Game game(story);
        const PicturesPtr pictures = picturesOf(story);
        const auto at = [&](Point point) {
            const ThingId thing = thingAt(sceneOf(game.world(), *pictures), *pictures, point);
            return thing ? game.world().id(thing) : std::string();
        };
        QCOMPARE(at({200, 163}), "coin");
        QCOMPARE(at({200, 150}), "bob");
        QCOMPARE(at({40, 160}), "mat");
        QCOMPARE(at({280, 130}), "lever");
        QCOMPARE(at({280, 180}), "");
    }

    void posesFollowTheDirection_data()
    {
        QTest::addColumn<QString>("poses");
        QTest::addColumn<QString>("shown");
        // Clockwise from the right. A tilde marks a mirrored pose.
        QTest::newRow("one side")
            << "walk-left"
            << "~walk-left ~walk-left ~walk-left walk-left walk-left walk-left walk-left ~walk-left";
        QTest::newRow("no direction") << "walk walk-up" << "walk walk walk ~walk ~walk ~walk walk-up walk";
        QTest::newRow("three")
            << "walk-right walk-up walk-down"
            << "walk-right walk-right walk-down ~walk-right ~walk-right ~walk-right walk-up walk-right";
        QTest::newRow("diagonals") << "walk-down-left walk-right walk-up"
                                   << "walk-right ~walk-down-left ~walk-down-left walk-down-left ~walk-right "
                                      "~walk-right walk-up walk-right";
        QTest::newRow("none") << "stand sit" << "stand stand stand ~stand ~stand ~stand stand stand";
    }
    void posesFollowTheDirection()
    {
        QFETCH(QString, poses);
        QByteArray written;
        for (const QString &pose : poses.split(u' '))
            written += "<pose id='" + pose.toUtf8() + "' picture='a.png'/>";
        const StoryPtr story =
            storyFrom("<story><characters><character id='a' location='b'><poses>" + written
                      + "</poses></character></characters><locations><location id='b'/></locations></story>");
        State state = State::initial(story->story);
        QStringList shown;
        for (std::size_t direction = 0; direction < directionNames.size(); ++direction) {
            state.setWhereabouts(story->story, ThingId{0},
                                 {state.location, static_cast<Direction>(direction)});
            const Stance stance = stanceOf({story->story, state}, ThingId{0}, Stance::Activity::Walk);
            shown += QString::fromStdString((stance.isMirrored ? "~" : "") + stance.pose->id);
        }
        QTEST(shown.join(u' '), "shown");
    }

    void mistakes_data()
    {
        addFindingColumns();
        const auto mistake = [](const char *name, const StreetParts &parts, const char *messages) {
            findingRow(name, streetText(parts), messages);
        };
        mistake("a hero's position", {.actions = "<require>§ada.x > 3</require><require>bob.x > 3</require>"},
                "error: an expression cannot read where the hero 'ada' stands; use a zone");
        mistake("a later hero's", {.actions = "<require>§bob.top</require><setHero>bob</setHero>"},
                "error: an expression cannot read where the hero 'bob' stands; use a zone");
        mistake("an entrance", {.actions = "<goto entrance='§celar'>bar</goto>"},
                "error: the location 'bar' has no entrance 'celar'; did you mean 'cellar'?");
        mistake("no character", {.actions = "<walk character='§lever' x='1'/>"},
                "error: there is no character 'lever'; it is a hitbox");
        mistake(
            "no goal", {.actions = "<§walk/><§turn/>"},
            "error: 'walk' takes either 'to', or 'x' and 'y'\nerror: 'turn' takes either 'to' or 'facing'");
        mistake("half a stand point", {.things = "<worlditem id='a' standX='§1'/>"},
                "error: 'standX' and 'standY' go together");
        mistake("a polygon that crosses itself", {.shapes = "<floor id='a' points='§0,0 10,10 10,0 0,10'/>"},
                "error: the polygon crosses itself near 5,5");
        mistake("a corner far out", {.shapes = "<floor id='a' points='§0,0 1e9,10 10,0'/>"},
                "error: a corner lies further out than the limit of 32000 pixels");
        mistake("a scale without lines", {.attributes = "farScale='§0.5'"},
                "error: 'farScale' needs a 'farY' and a 'nearY' that differ");
        mistake("a layer", {.things = "<worlditem id='a' layer='§far'/>"},
                "error: 'far' is neither a number nor a layer of the location");
    }
    void mistakes()
    {
        QFETCH(QByteArray, text);
        QTEST(findings(storyFrom(text)->diagnostics), "expected");
    }
};

QTEST_GUILESS_MAIN(WalkingTest)
#include "tst_walking.moc"

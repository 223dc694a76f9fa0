#include "console/commandtext.h"
#include "driver.h"
#include "editor/source/completion.h"
#include "editor/window/storychoice.h"
#include "lint/lint.h"
#include "media/painting/qtgeometry.h"
#include "player/playwidget.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/pixels.h"

#include <QCheckBox>
#include <QGraphicsView>
#include <QTableWidget>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray yard()
{
    return R"(<story>
  <config><hero>ada</hero></config>
  <characters>
    <character id="ada" location="yard" x="40" y="150"/>
    <character id="bob" location="yard" x="80" y="180" eventUseWith="handOver"/>
  </characters>
  <events><handOver><require>hero = 'ada'</require><give item="used" to="bob"/></handOver></events>
  <locations>
    <location id="yard">
      <layers><layer id="far"/><layer id="near"/></layers>
      <floors>
        <floor id="grass" points="0,100 300,100 300,200 0,200"/>
        <floor id="plank" points="300,100 400,100 400,200 300,200" active="0"/>
        <zone id="gap" points="380,100 400,100 400,200 380,200" eventEnter="leave"/>
      </floors>
      <entrances><entrance id="shed" x="250" y="150"/></entrances>
      <hitboxes><hitbox id="lever" x="200" y="40" width="30" height="30" standX="210" standY="110" facing="up" eventClick="lower"/></hitboxes>
      <worlditems><worlditem id="coin" x="100" y="150" layer="near" take="1"/></worlditems>
      <events>
        <lower><set variable="plank.active">1</set></lower>
        <leave><goto entrance="hatch">shed</goto></leave>
      </events>
    </location>
    <location id="shed">
      <layers><layer id="near"/></layers>
      <floors><floor id="boards" points="0,100 300,100 300,200 0,200"/></floors>
      <entrances><entrance id="yard" x="20" y="120"/><entrance id="hatch" x="200" y="180"/></entrances>
      <hitboxes><hitbox id="door" width="30" height="90" layer="near" eventClick="back"/></hitboxes>
      <events><back><goto entrance="shed">yard</goto></back></events>
    </location>
  </locations>
</story>
)";
}

QByteArray yardScenario()
{
    return "take coin\nuse coin with bob\nclick lever\nexpect that plank.active\nwalk to gap\n"
           "expect location shed\nexpect that ada.location = 'shed' and hero = 'ada'\nclick door\n";
}

void play(const Driver &editor, const QStringList &lines)
{
    for (const QString &line : lines) {
        editor.player()->play(parseCommand(editor.player()->game()->world(), line.split(u' ')).value());
        editor.player()->skipPresentation();
    }
}

/// \a point is in the part of the stage that is shown. The clock runs on until the hero has arrived.
void clickInPreview(Driver &editor, QPointF point)
{
    const auto *stage = editor.player()->findChild<QGraphicsView *>();
    QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {},
                      stage->viewport()->mapTo(&editor.window(), stage->mapFromScene(point)));
    for (int step = 0; step < 40; ++step)
        editor.player()->advance(0.5);
    editor.settle();
}

void clickInPreview(Driver &editor, const QString &thing)
{
    const Command look = parseCommand(editor.player()->game()->world(), {u"look"_s, thing}).value();
    const Sprite *sprite =
        editor.player()->playthrough()->view().scene.find(std::get<command::Act>(look).target);
    clickInPreview(editor, toQt(sprite->box().centre()));
}

Point placeOfHero(const Driver &editor)
{
    const World world = editor.player()->game()->world();
    return world.position(world.hero());
}

QString art(const QString &name)
{
    return sourcePath(u"assets/walkingstarter/art/"_s + name);
}

void addAction(Driver &editor, const QString &name, const QString &value)
{
    editor.willType(name);
    editor.press(Qt::Key_I, Qt::ControlModifier);
    editor.enter(name, value);
}

void setFlag(Driver &editor, const QString &property, bool on)
{
    auto *box = qobject_cast<QCheckBox *>(editor.control(property));
    box->setFocus();
    if (box->isChecked() != on)
        editor.press(Qt::Key_Space);
}

void addLocation(Driver &editor, const QString &name, const QString &background)
{
    editor.willType(name);
    editor.trigger(u"Add Location"_s);
    editor.willType(art(background));
    editor.clickButton(u"Choose a file for Background"_s);
}

void draw(Driver &editor, const QString &tool, const QPolygonF &corners)
{
    editor.clickButton(tool);
    for (const QPointF corner : corners)
        editor.click(corner);
    editor.click(corners.first());
}

void dragWith(Driver &editor, const QString &tool, QPointF from, QPointF to)
{
    editor.clickButton(tool);
    editor.drag(from, to);
}

void addFixture(Driver &editor, const QString &picture, QPointF centre, const QString &name)
{
    editor.drop(art(picture), centre);
    editor.enter(u"id"_s, name.toLower());
    editor.enter(u"name"_s, name);
    setFlag(editor, u"take"_s, false);
}

void makeTheLane(Driver &editor)
{
    editor.clickRow(u"Outline"_s, u"lane"_s);
    addFixture(editor, u"lane.svg"_s, {700, 225}, u"Ground"_s);
    setFlag(editor, u"decor"_s, true);
    addFixture(editor, u"tree.svg"_s, {430, 223}, u"Tree"_s);
    setFlag(editor, u"decor"_s, true);
    editor.clickButton(u"Baseline"_s);
    editor.click({430, 380});

    draw(editor, u"Floor"_s, QList<QPointF>{{30, 340}, {815, 340}, {800, 430}, {30, 430}});
    draw(editor, u"Floor"_s, QList<QPointF>{{1000, 350}, {1370, 350}, {1370, 430}, {1020, 430}});
    draw(editor, u"Floor"_s, QList<QPointF>{{812, 380}, {1003, 380}, {1009, 406}, {808, 406}});
    editor.enter(u"id"_s, u"planks"_s);
    setFlag(editor, u"active"_s, false);
    dragWith(editor, u"Obstacle"_s, {390, 366}, {470, 390});
    editor.clickButton(u"Scale Lines"_s);
    editor.willType(u"house"_s);
    dragWith(editor, u"Entrance"_s, {1218, 365}, {1218, 420});

    editor.drop(art(u"key.svg"_s), {622, 291});
    dragWith(editor, u"Stand Point"_s, {620, 346}, {620, 300});
    addFixture(editor, u"bridge-up.svg"_s, {900, 328}, u"Bridge"_s);
    addFixture(editor, u"lever-up.svg"_s, {780, 298}, u"Lever"_s);
    dragWith(editor, u"Stand Point"_s, {734, 346}, {790, 346});
    editor.clickButton(u"New event for Click"_s);
    addAction(editor, u"set"_s, u"1"_s);
    editor.enter(u"variable"_s, u"planks.active"_s);
    addAction(editor, u"setPicture"_s, u"bridge"_s);
    editor.willType(art(u"bridge-down.svg"_s));
    editor.clickButton(u"Choose a file for Picture"_s);

    editor.trigger(u"Scene"_s);
    editor.willType(u"Door"_s);
    dragWith(editor, u"Hitbox"_s, {1176, 190}, {1260, 338});
    dragWith(editor, u"Stand Point"_s, {1218, 345}, {1218, 300});
    editor.clickButton(u"New event for Click"_s);
    addAction(editor, u"goto"_s, u"house"_s);
}

void makeTheHero(Driver &editor)
{
    editor.trigger(u"Scene"_s);
    editor.willType(art(u"stand-down.svg"_s));
    editor.willType(u"Wren"_s);
    editor.clickButton(u"Character"_s);
    editor.drag({700, 370}, {150, 385});
    editor.enter(u"speed"_s, u"156"_s);
    QStringList pictures;
    for (const QString &name : QDir(art({})).entryList({u"stand-*"_s, u"walk-*"_s}))
        pictures += u'"' + art(name) + u'"';
    editor.willType(pictures.join(u' '));
    editor.clickButton(u"Add Poses"_s);
    editor.clickRow(u"Outline"_s, u"config"_s);
    editor.enter(u"viewWidth"_s, u"800"_s);
}

void makeTheHouse(Driver &editor)
{
    editor.clickRow(u"Outline"_s, u"house"_s);
    draw(editor, u"Floor"_s, QList<QPointF>{{90, 364}, {770, 364}, {770, 435}, {26, 435}});
    editor.willType(u"lane"_s);
    dragWith(editor, u"Entrance"_s, {150, 400}, {220, 400});
    draw(editor, u"Zone"_s, QList<QPointF>{{2, 204}, {80, 204}, {104, 364}, {70, 435}, {2, 435}});
    editor.enter(u"name"_s, u"Way out"_s);
    editor.clickButton(u"New event for Enter"_s);
    addAction(editor, u"goto"_s, u"lane"_s);

    editor.trigger(u"Scene"_s);
    addFixture(editor, u"moon-asleep.svg"_s, {440, 262}, u"Moon"_s);
    editor.enter(u"description"_s, u"It has run down, and needs its key."_s);
    dragWith(editor, u"Stand Point"_s, {336, 380}, {400, 380});
    editor.clickButton(u"New event for Use item on it"_s);
    addAction(editor, u"requireInventoryItemUseWith"_s, u"key"_s);
    addAction(editor, u"endGame"_s, u"The moon rises."_s);
}

} // namespace

class TestEditorWalking : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void makesATwoRoomWalkingGame_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("xml") << "story.xml" << "<story/>\n"_ba;
        QTest::newRow("script") << "main.story" << "// An empty story.\n"_ba;
    }

    void makesATwoRoomWalkingGame()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        Driver editor(folder.write(file, content));
        addLocation(editor, u"Lane"_s, u"sky.svg"_s);
        addLocation(editor, u"House"_s, u"house.svg"_s);
        makeTheLane(editor);
        makeTheHero(editor);
        makeTheHouse(editor);
        editor.trigger(u"Save"_s);

        const StoryPtr story = loadStory(*StoryFile::open(folder.path()));
        for (const Diagnostic &problem : lint(*story))
            QFAIL(qPrintable(problem.toString()));
        const Thing &hero = story->story.things[story->story.config.hero];
        QCOMPARE(hero.poses.size(), 6);
        QCOMPARE(hero.poses.back().id, "walk-up");
        QCOMPARE(hero.poses.back().frames.back().picture, "art/walk-up-8.svg");

        editor.trigger(u"Record a Scenario"_s);
        editor.player()->stopClock();
        const auto isInTheLane = [&] {
            return editor.player()->game()->state().location == story->story.config.start;
        };
        const QPointF ahead(790, 395);
        clickInPreview(editor, u"key"_s);
        clickInPreview(editor, ahead);
        QVERIFY(placeOfHero(editor).x < 815);
        clickInPreview(editor, u"lever"_s);
        clickInPreview(editor, ahead);
        clickInPreview(editor, u"door"_s);
        QVERIFY(!isInTheLane());
        QCOMPARE(placeOfHero(editor), Point(150, 400));
        clickInPreview(editor, QPointF(40, 300));
        QVERIFY(isInTheLane());
        QCOMPARE(placeOfHero(editor), Point(1218, 365));
        clickInPreview(editor, u"door"_s);
        play(editor, {u"use key with moon"_s});
        QVERIFY(editor.player()->game()->state().ended);
        editor.willType(u"walkthrough"_s);
        editor.trigger(u"Stop Recording"_s);
        QVERIFY(runScenario(loadStory(*StoryFile::open(folder.path())), u"walkthrough.scenario"_s).passed());

        editor.trigger(u"Scene"_s);
        while (editor.project().document().history().canUndo())
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text().toUtf8(), content);
    }

    void aNewStoryCanBeAWalkingOne()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"old/story.xml"_s, smallStory()));
        editor.willClick(u"Walking Hero"_s);
        editor.willType(folder.path(u"new"_s));
        const std::optional<StoryFile> file = editor::askForNewStory(&editor.window());
        QVERIFY(file && loadStory(*file)->story.config.hero);
    }

    void addsTheNewElementsFromTheMenu()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        const auto add = [&](const QStringList &answers) {
            for (const QString &answer : answers)
                editor.willType(answer);
            editor.trigger(u"Add Element"_s);
        };
        add({u"obstacle"_s});
        QVERIFY(
            editor.text().contains(uR"(<obstacle id="obstacle" points="100,100 220,100 220,220 100,220")"));
        add({u"character"_s, u"Cat"_s});
        QVERIFY(editor.text().contains(uR"(<character id="cat" location="yard")"));
        add({u"pose"_s, u"walk-left"_s});
        QCOMPARE(editor.selected(), u"walk-left"_s);
    }

    void aPortraitThatBecomesTheHeroStaysWhereItIs()
    {
        const ScratchFolder folder;
        folder.write(u"red.svg"_s, squareSvg("red"));
        Driver editor(folder.write(u"main.story"_s,
                                   "character ada { x 100 y 100 picture red.svg }\nlocation hall { }\n"));
        editor.click({120, 120});
        editor.clickButton(u"Make the Hero"_s);
        const Story &story = editor.project().story()->story;
        QVERIFY(story.config.hero);
        const State state = State::initial(story);
        QCOMPARE(World(story, state).position(story.config.hero), Point(120, 140));
    }

    void posesComeFromTheNamesOfPictures()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.placeCursorAfter(uR"(<character id="ada")"_s);
        const auto addPoses = [&](const QStringList &names) {
            QStringList paths;
            for (const QString &name : names)
                paths += u'"' + folder.write(name + u".svg"_s, squareSvg("red")) + u'"';
            editor.willType(paths.join(u' '));
            editor.clickButton(u"Add Poses"_s);
        };
        addPoses({u"sit"_s, u"walk-left"_s});
        addPoses({u"Ada_Walk_left_10"_s, u"Ada_Walk_left_9"_s});
        const Story &story = editor.project().story()->story;
        const std::vector<Pose> &poses = story.things[story.config.hero].poses;
        QCOMPARE(poses.size(), 2);
        QCOMPARE(poses[1].id, "walk-left");
        QCOMPARE(poses[1].frames.size(), 2);
        QCOMPARE(poses[1].frames[0].picture, "Ada_Walk_left_9.svg");
    }

    void posesComeFromAseprite()
    {
        const ScratchFolder folder;
        const ScratchFolder elsewhere;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.placeCursorAfter(uR"(<character id="ada")"_s);
        elsewhere.write(u"ada.png"_s, squaresPng({"rg"}));
        editor.willType(
            elsewhere.write(u"ada.json"_s, R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}],
            "meta": {"image": "ada.png", "frameTags": [{"name": "wave", "from": 0, "to": 0}]}})"));
        editor.clickButton(u"Add Poses"_s);
        const Story &story = editor.project().story()->story;
        const std::vector<Pose> &poses = story.things[story.config.hero].poses;
        QVERIFY(!poses.empty());
        QCOMPARE(poses.back().id, "wave");
        QCOMPARE(poses.back().frames.at(0).picture, "art/ada.png#xywh=1,0,1,1");
        QVERIFY(QFileInfo::exists(folder.path(u"art/ada.png"_s)));
    }

    void renamingFollowsEveryUse_data()
    {
        QTest::addColumn<QString>("element");
        QTest::addColumn<QByteArray>("id");
        QTest::newRow("floor") << "<floor id=\"plank" << "plank"_ba;
        QTest::newRow("zone") << "<zone id=\"gap" << "gap"_ba;
        QTest::newRow("entrance") << "<entrance id=\"hatch" << "hatch"_ba;
        QTest::newRow("layer") << "<layer id=\"near" << "near"_ba;
        QTest::newRow("hero") << "<character id=\"ada" << "ada"_ba;
        QTest::newRow("walker") << "<character id=\"bob" << "bob"_ba;
        QTest::newRow("location") << "<location id=\"shed" << "shed"_ba;
    }

    void renamingFollowsEveryUse()
    {
        QFETCH(QString, element);
        QFETCH(QByteArray, id);
        const ScratchFolder folder;
        folder.write(u"a.scenario"_s, yardScenario());
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.placeCursorAfter(element);
        editor.enter(u"id"_s, u"other"_s);
        QCOMPARE(editor.text().toUtf8(), yard().replace(id, "other"));
        QCOMPARE(editor.text(u"a.scenario"_s).toUtf8(), yardScenario().replace(id, "other"));
        QVERIFY(runScenario(editor.project().story(), u"a.scenario"_s).passed());
    }

    void aRenameMakesNoTwins()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.placeCursorAfter(u"<zone id=\"gap"_s);
        editor.enter(u"id"_s, u"grass"_s);
        editor.placeCursorAfter(u"<location id=\"yard"_s);
        editor.enter(u"id"_s, u"hatch"_s);
        QCOMPARE(editor.text().toUtf8(), yard());
    }

    void offersTheNewKindsOfNames()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        const auto choices = [&](const QString &place, const QString &property) {
            editor.placeCursorAfter(place);
            return editor.choices(property).join(u' ');
        };
        QCOMPARE(choices(u"<goto entrance=\"hatch"_s, u"entrance"_s), u"hatch yard"_s);
        QCOMPARE(choices(u"<give "_s, u"to"_s), u"ada bob"_s);
        QCOMPARE(choices(u"<worlditem "_s, u"layer"_s), u"far near"_s);
        QCOMPARE(choices(u"<set "_s, u"variable"_s), u"gap.active grass.active plank.active"_s);

        const auto completions = [&](QStringView text, editor::Syntax syntax) {
            return editor::completionAfter(text, syntax, *editor.project().story()).candidates.join(u' ');
        };
        QCOMPARE(completions(u"<story><events><a><goto entrance=\"", editor::Syntax::Xml),
                 u"hatch shed yard"_s);
        QCOMPARE(completions(u"event a {\ngoto shed entrance ", editor::Syntax::Script), u"hatch yard"_s);
    }

    void theGamePanelSwitchesShapesAndFetchesItems()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.trigger(u"Play"_s);
        play(editor, {u"take coin"_s, u"use coin with bob"_s});
        auto *things = qobject_cast<QTableWidget *>(editor.control(u"Things"_s));
        const auto tick = [&](const QString &row, int column) {
            things->setFocus();
            things->setCurrentCell(things->findItems(row, Qt::MatchExactly).first()->row(), column);
            editor.press(Qt::Key_Space);
        };
        tick(u"coin (bob has it)"_s, 1);
        QCOMPARE(editor.player()->game()->state().inventory.size(), 1);
        QVERIFY(editor.player()->game()->state().stowed.empty());

        tick(u"plank"_s, 3);
        play(editor, {u"walk to 350 150"_s});
        QCOMPARE(placeOfHero(editor), Point(350, 150));
        tick(u"plank"_s, 3);
        QCOMPARE(placeOfHero(editor), Point(300, 150));
    }

    void playsFromHereWithAHero()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.placeCursorAfter(u"<location id=\"shed"_s);
        editor.trigger(u"Play from Here"_s);
        QCOMPARE(placeOfHero(editor), Point(20, 120));
        play(editor, {u"click door"_s});
        QCOMPARE(placeOfHero(editor), Point(250, 150));
    }

    void recordsAndTracesWalksBriefly()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, yard()));
        editor.trigger(u"Record a Scenario"_s);
        play(editor, {u"walk to 100 120"_s, u"walk to 150 190"_s, u"click lever"_s});
        // The last walk alone would leave the hero facing another way.
        play(editor, {u"walk to 50 150"_s, u"walk to 20.2 110.3"_s, u"walk to 60 110"_s, u"look coin"_s});
        play(editor, {u"walk to 100 150"_s, u"walk to 390 150"_s});
        QCOMPARE(editor.rows(u"Trace"_s).filter(u"walk to"_s),
                 QStringList({u"walk to 150 190"_s, u"walk to 60 110"_s, u"walk to 100 150"_s,
                              u"walk to 390 150"_s}));
        QVERIFY(editor.rows(u"Trace"_s).contains(u"Stepped into gap"_s));
        editor.willType(u"stroll"_s);
        editor.trigger(u"Stop Recording"_s);
        QStringList lines = QString::fromUtf8(test::readFile(folder.path(u"stroll.scenario"_s))).split(u'\n');
        lines.removeIf([](const QString &line) { return line.startsWith(u"expect message"); });
        QCOMPARE(
            lines.join(u'\n'),
            u"click lever\nwalk to 20 110\nwalk to 60 110\nlook coin\nwalk to 390 150\nexpect location shed\n"_s);
    }
};

QTEST_MAIN(TestEditorWalking)
#include "tst_editorwalking.moc"

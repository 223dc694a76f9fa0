#include "driver.h"
#include "editor/outline/newelement.h"
#include "editor/project/starter.h"
#include "format/translation/storytranslation.h"
#include "lint/lint.h"
#include "playthrough/game.h"
#include "reports/proving.h"
#include "scenario/scenario.h"
#include "support/paths.h"
#include "support/results.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QStringList problemsOf(const LoadedStory &story)
{
    QStringList problems;
    for (const Diagnostic &problem : lint(story))
        problems += problem.toString();
    return problems;
}

QByteArray scenario()
{
    return "# The key opens the door.\r\nexpect location hall\r\ntake key\r\nexpect has key\r\n"
           "expect not sees hall/key\r\n  click door\r\nexpect that knocks = 1 and has('key')\r\n"
           "expect sees door\r\nclick door\r\nexpect ended\r\n";
}

void addAction(Driver &editor, const QString &name, const QString &value)
{
    editor.willType(name);
    editor.press(Qt::Key_I, Qt::ControlModifier);
    editor.enter(name, value);
}

void drawHitbox(Driver &editor, const QString &name, QPointF from, QPointF to)
{
    editor.clickButton(u"Hitbox"_s);
    editor.willType(name);
    editor.drag(from, to);
}

} // namespace

class TestEditing : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void theStarterIsAWholeStory()
    {
        const ScratchFolder folder;
        VERIFY_SUCCEEDS(editor::writeStarterStory(folder.path(u"one"_s)));
        VERIFY_SUCCEEDS(editor::writeStarterStory(folder.path(u"deep/two"_s)));
        const StoryPtr story = loadStory(*StoryFile::open(folder.path(u"one"_s)));
        QCOMPARE(problemsOf(*story), QStringList());
        QVERIFY(runScenario(story, u"walkthrough.scenario"_s).passed());
        const Proof proof = prove(*story);
        QCOMPARE(proof.winnable, true);
        QCOMPARE(proof.deadEnd, false);
        QVERIFY(story->story.config.id
                != loadStory(*StoryFile::open(folder.path(u"deep/two"_s)))->story.config.id);
    }

    void theStarterOverwritesNothing()
    {
        for (const QString &name : {u"art/Key.svg"_s, u"main.story"_s, u"story.xml"_s, u"art"_s}) {
            const ScratchFolder folder;
            const QString path = folder.write(name, "mine");
            QVERIFY(!editor::writeStarterStory(folder.path()));
            QCOMPARE(test::readFile(path), "mine");
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
        }
    }

    void letsTheHeroSpeak()
    {
        const ScratchFolder folder;
        Driver driver(folder.write(u"main.story"_s,
                                   "config { heroSpeaks { } }\ncharacter ada { }\nlocation yard { }\n"));
        driver.project().select({{Tag::Config}, {Tag::HeroSpeaks}});
        driver.settle();
        QVERIFY(driver.choices(u"speaker"_s).contains(u"ada"));
        driver.enter(u"speaker"_s, u"ada"_s);
        QVERIFY(driver.project().story()->story.voices.standIn);
    }

    void makesATwoRoomGame_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("xml") << "story.xml" << "<story/>\n"_ba;
        QTest::newRow("script") << "main.story" << "// An empty story.\n"_ba;
    }

    void makesATwoRoomGame()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        const ScratchFolder elsewhere;
        Driver editor(folder.write(file, content));

        editor.willType(u"Cell"_s);
        editor.trigger(u"Add Location"_s);
        editor.willType(u"Open Air"_s);
        editor.trigger(u"Add Location"_s);
        drawHitbox(editor, u"Road"_s, {500, 300}, {700, 500});
        editor.clickButton(u"New event for Click"_s);
        addAction(editor, u"endGame"_s, u"You are \"free\" & <gone>."_s);

        editor.clickRow(u"Outline"_s, u"cell"_s);
        editor.drop(elsewhere.write(u"key.svg"_s, squareSvg("gold")), {120, 420});
        editor.enter(u"description"_s, u"Brass."_s);
        drawHitbox(editor, u"Iron door"_s, {300, 100}, {420, 400});
        editor.clickButton(u"New event for Use item on it"_s);
        addAction(editor, u"goto"_s, u"open"_s);
        addAction(editor, u"requireInventoryItemUseWith"_s, u"key"_s);
        editor.enter(u"falseMSG"_s, u"It is locked."_s);
        editor.clickButton(u"Up"_s);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified());

        const StoryPtr story = loadStory(*StoryFile::open(folder.path()));
        QCOMPARE(problemsOf(*story), QStringList());
        const Proof proof = prove(*story);
        QCOMPARE(proof.winnable, true);
        QCOMPARE(proof.deadEnd, false);
        QCOMPARE(proof.walkthrough.size(), 3);
        const QByteArray walk = "take key\nuse key with iron_door\nexpect location open_air\nclick road\n"
                                "expect message You are \"free\" & <gone>.\nexpect ended\n";
        QVERIFY(runScenario(story, Source({}, {}, walk)).passed());
        QCOMPARE(editor.rows(u"Actions"_s).at(1), u"Go to open_air"_s);

        while (editor.project().document().history().canUndo())
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text().toUtf8(), content);
    }

    void renamesEveryReference_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"key", "leave", "yard", "knocks"})
            QTest::newRow(id) << id;
    }

    void renamesEveryReference()
    {
        QFETCH(QString, id);
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.placeCursorAfter(id == u"leave" ? u"<leave"_s : u"id=\""_s + id);
        editor.willType(u"other"_s);
        editor.press(Qt::Key_F2);
        QCOMPARE(editor.text(), QString::fromUtf8(smallStory()).replace(id, u"other"_s));
        QCOMPARE(editor.selected(), u"other"_s);
    }

    void renamesInScenarios_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("renamed");
        const auto row = [](const char *name, const char *place, const char *id, const QByteArray &renamed) {
            QTest::newRow(name) << place << id << renamed;
        };
        row("item", "id=\"key", "old brass",
            scenario()
                .replace("take key", "take \"old brass\"")
                .replace("has key", "has \"old brass\"")
                .replace("'key'", "'old brass'")
                .replace("hall/key", "\"hall/old brass\""));
        row("location", "id=\"hall", "foyer", scenario().replace("hall", "foyer"));
        row("variable", "id=\"knocks", "raps", scenario().replace("knocks", "raps"));
        row("first of two", "id = 'door", "exit", scenario().replace("  click door", "  click exit"));
        row("second of two", "id=\"door", "gate",
            scenario().replace("sees door\r\nclick door", "sees gate\r\nclick gate"));
        row("hidden by another", "id=\"door", "key",
            scenario().replace("sees door\r\nclick door", "sees key\r\nclick yard/key"));
    }

    void renamesInScenarios()
    {
        QFETCH(QString, place);
        QFETCH(QString, id);
        QFETCH(QByteArray, renamed);
        const ScratchFolder folder;
        const QString path = folder.write(u"tests/walk.scenario"_s, scenario());
        Driver editor(folder.write(u"story.xml"_s, smallStory().replace("gate", "door")));
        editor.placeCursorAfter(place);
        editor.willType(id);
        editor.press(Qt::Key_F2);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), renamed);
        QVERIFY(runScenario(loadStory(*StoryFile::open(folder.path())), u"tests/walk.scenario"_s).passed());

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(u"tests/walk.scenario"_s).toUtf8(), scenario());
        QVERIFY(!editor.project().document().history().canUndo());
    }

    void renamesInTranslations()
    {
        const ScratchFolder folder;
        const QByteArray german =
            "<TS><context><message><source>${figs} figs</source><comment>Fruit</comment>"
            "<translation>Feigen: ${ figs }</translation></message></context></TS>";
        const QString path = folder.write(u"translations/de.ts"_s, german);
        Driver editor(folder.write(u"main.story"_s, "variable figs 3\nlocation yard name \"${figs} figs\""));
        editor.placeCursorAfter(u"variable figs"_s);
        editor.willType(u"dates"_s);
        editor.press(Qt::Key_F2);
        editor.trigger(u"Save"_s);
        const Game game(loadStoryIn(*StoryFile::open(folder.path()), u"de"_s));
        QCOMPARE(game.world().name(game.state().location), "Feigen: 3");
        QVERIFY(test::readFile(path).contains("<comment>Fruit</comment>"));

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(u"translations/de.ts"_s).toUtf8(), german);
        QVERIFY(!editor.project().document().history().canUndo());
    }

    void aGarbledFileCannotBeEdited()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s,
                                   "<?xml version='1.0' encoding='ISO-8859-1'?><story><locations><location "
                                   "id='Tür'/></locations></story>"));
        QVERIFY(editor.project().isBroken());
        QVERIFY(editor.project().document().buffers().first().damaged);
        QVERIFY(editor.project().latest()->diagnostics.front().message.contains(u"saved as UTF-8"));
    }

    void renamesStatesPosesAndLayers_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"state", "pose", "layer"})
            QTest::newRow(kind) << kind;
    }

    /// All three are called `dim`, as are other things. `@` and a kind marks those that are of that kind.
    void renamesStatesPosesAndLayers()
    {
        QFETCH(QString, kind);
        const QString story = uR"x(<story><config><realTime>1</realTime></config>
<prototypes><object id="moth">
  <states><state id="@state" value="1"/><state id="pose" value="@pose"/></states>
  <poses><pose id="@pose"/></poses>
  <strings><string id="equal">@state</string></strings>
  <methods><script id="use">set @state "@state + 1"</script></methods>
</object></prototypes>
<sheets><sheet id="rules"><block><when><on verb="poseEnd" name="@pose"/></when></block></sheet></sheets>
<locations><location id="hall" sheet="rules">
  <layers><layer id="@layer"/></layers>
  <worlditems>
    <worlditem id="lamp" pose="@pose" eventUse="dim">
      <description>A dim ${@state} ${pose = '@pose' ? 'dim' : layerOpacity('@layer')} $${pose = 'dim'}</description>
      <state id = "@state" value="2"/>
      <poses><pose id = "@pose"/><pose id="lit"/></poses>
    </worlditem>
    <worlditem id="m" prototype="moth"><state id="@state" value="3"/></worlditem>
  </worlditems>
  <events><dim>
    <set variable="lamp.@state">thing('m').@state</set>
    <set variable="lamp.pose">lamp.name = 'dim' ? 'lit' : '@pose'</set>
    <setPose pose="@pose">lamp</setPose>
    <animate pose="'@pose'">moth</animate>
    <setLayer opacity="0.5">'@layer'</setLayer>
    <create layer="'@layer'">moth</create>
    <require>'@pose' = lamp.pose</require>
  </dim></events>
</location>
<location id="yard"><layers><layer id = "@layer"/></layers></location></locations></story>)x"_s;
        const QString checks =
            u"use lamp\nexpect that lamp.@state = 3 and lamp.pose = '@pose' and layer('@layer') = 0\n"_s;
        const auto spelled = [&](QString text, const QString &name) {
            return text.replace(u'@' + kind, name).replace(QRegularExpression(u"@\\w+"_s), u"dim"_s);
        };
        const ScratchFolder folder;
        folder.write(u"a.scenario"_s, spelled(checks, u"dim"_s).toUtf8());
        Driver editor(folder.write(u"story.xml"_s, spelled(story, u"dim"_s).toUtf8()));
        QVERIFY2(editor.project().playable(), qPrintable(problemsOf(*editor.project().latest()).join(u'\n')));
        editor.placeCursorAfter(u"<%1 id = "_s.arg(kind));
        editor.willType(u"dusk"_s);
        editor.press(Qt::Key_F2);
        QCOMPARE(editor.text().split(u'\n'), spelled(story, u"dusk"_s).split(u'\n'));
        QCOMPARE(editor.text(u"a.scenario"_s), spelled(checks, u"dusk"_s));
        QVERIFY(runScenario(editor.project().latest(), u"a.scenario"_s).passed());
    }

    /// The yard has a cart of its own, which keeps its id.
    void renamesACarrier()
    {
        const QString story = uR"x(location hall {
    worlditem %1 { }
    worlditem crate { attachedTo %1 eventUse load }
    event load { require "crate.attachedTo = '%1' and crate.name <> 'cart'"
        attach crate to %1 }
}
location yard {
    worlditem cart { }
    worlditem sack { attachedTo cart eventUse check }
    event check { require "sack.attachedTo = 'cart'" }
})x"_s;
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, story.arg(u"cart"_s).toUtf8()));
        editor.clickRow(u"Outline"_s, u"cart"_s);
        editor.enter(u"id"_s, u"wagon"_s);
        QCOMPARE(editor.text(), story.arg(u"wagon"_s));
    }

    void variablesCannotDifferOnlyInLetterCase()
    {
        const ScratchFolder folder;
        Driver editor(
            folder.write(u"main.story"_s, "variable knocks 0\nvariable rings 0\nlocation hall { }\n"));
        editor.placeCursorAfter(u"variable rin"_s);
        editor.enter(u"id"_s, u"Knocks"_s);
        QCOMPARE(editor.window().statusBar()->currentMessage(), u"The id 'Knocks' is taken."_s);
        editor.enter(u"id"_s, u"Rings"_s);
        QVERIFY(editor.text().contains(u"variable Rings 0"));
    }

    void aStateCannotTakeANameThatHasAMeaning()
    {
        const ScratchFolder folder;
        const QByteArray story = smallStory().replace("</name>", "</name><state id='worn' value='1'/>");
        Driver editor(folder.write(u"story.xml"_s, story));
        editor.placeCursorAfter(u"<state "_s);
        for (const QString &name : {u"x"_s, u"open"_s, u"Knocks"_s}) {
            editor.enter(u"id"_s, name);
            QCOMPARE(editor.window().statusBar()->currentMessage(), u"The id '%1' is taken."_s.arg(name));
        }
        QCOMPARE(editor.text().toUtf8(), story);
    }

    void renamesEverythingInABundledStory()
    {
        editor::Project project(*StoryFile::open(sourcePath(u"stories/late-checkout"_s)));
        QStringList notices;
        connect(&project, &editor::Project::noticePosted, [&](const QString &text) { notices += text; });
        int renamed = 0;
        const std::function<void(const editor::Address &)> renameIn = [&](const editor::Address &parent) {
            const StoryPtr story = project.story();
            for (const editor::Member &member : editor::membersOf(story->document, *project.node(parent))) {
                const editor::Address address = parent + editor::Address{member.segment};
                const Tag tag = member.segment.tag;
                if (tag == Tag::Location || specOf(tag).is(ElementSpec::Container))
                    renameIn(address);
                if (tag == Tag::Location || tag == Tag::Event || tag == Tag::Variable || editor::isThing(tag))
                    QVERIFY(editor::Edits(project).rename(address, u"n%1"_s.arg(++renamed)));
                QCOMPARE(notices, QStringList());
            }
        };
        renameIn({});
        QVERIFY(renamed > 200);
        QCOMPARE(problemsOf(*project.latest()), QStringList());
        const QStringList scenarios = findScenarios(*project.latest()->file.files);
        QVERIFY(!scenarios.isEmpty());
        for (const QString &path : scenarios) {
            const ScenarioResult result = runScenario(project.latest(), path);
            QVERIFY2(result.passed(), result.passed() ? "" : qPrintable(result.problems.front().toString()));
        }
    }

    void refusesWhatWouldDoHarm()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.click({120, 420});
        editor.enter(u"id"_s, u"ghost"_s);
        QVERIFY(editor.window().statusBar()->currentMessage().contains(u"taken"));
        editor.drop(folder.write(u"notes.txt"_s, "no picture"), {50, 50});
        QVERIFY(editor.window().statusBar()->currentMessage().contains(u"notes.txt"));
        QCOMPARE(editor.text().toUtf8(), smallStory());

        editor.placeCursorAfter(u"<story>"_s);
        editor.type(u"&"_s);
        const QString broken = editor.text();
        editor.drag({350, 200}, {375, 160});
        QCOMPARE(editor.text(), broken);
        QVERIFY(editor.window().statusBar()->currentMessage().contains(u"error"));
    }

    void editsAStoryOfSeveralFiles()
    {
        const ScratchFolder folder;
        const QByteArray base = "abstract hitbox door\n{\n    y 40\n    width 80\n    height 200\n}\n";
        const QByteArray rooms = "import * from \"doors.story\"\nlocation hall\n{\n    hitbox front : door\n "
                                 "   {\n        x 310 // by the wall\n    }\n}\n";
        folder.write(u"main.story"_s, "include \"rooms.story\"\n");
        folder.write(u"doors.story"_s, base);
        folder.write(u"rooms.story"_s, rooms);
        folder.write(u"objects/coin.xml"_s,
                     "<object><states><state id=\"worth\" value=\"1\"/></states></object>");
        Driver editor(folder.path());
        editor.drag({350, 100}, {390, 100});
        editor.clickRow(u"Outline"_s, u"coin"_s);
        editor.placeCursorAfter(u"id=\"wor"_s);
        editor.enter(u"value"_s, u"5"_s);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(folder.path(u"doors.story"_s)), base);
        QCOMPARE(test::readFile(folder.path(u"rooms.story"_s)), QByteArray(rooms).replace("310", "350"));
        QVERIFY(test::readFile(folder.path(u"objects/coin.xml"_s)).contains("value=\"5\""));
    }

    void everyElementCanBeAddedAndDeleted_data() { makesATwoRoomGame_data(); }

    void everyElementCanBeAddedAndDeleted()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        Driver editor(folder.write(file, content));
        editor::Project &project = editor.project();
        std::set<Tag> seen;
        const std::function<void(const editor::Address &)> fill = [&](const editor::Address &parent) {
            for (const Tag tag : editor::memberTags(editor::tagAt(parent))) {
                if (editor::isTextChild(tag) || QTest::currentTestFailed() || !seen.insert(tag).second)
                    continue;
                const Node node = specOf(tag).attribute(u"id") ? editor::draft(tag, {{u"id"_s, u"one"_s}})
                                                               : editor::draft(tag);
                QVERIFY2(editor::Edits(project).add(parent, node), specOf(tag).name.data());
                const editor::Address added = project.selection();
                QVERIFY2(!project.isBroken() && editor::tagAt(added) == tag, qPrintable(editor.text()));
                fill(added);
                QVERIFY2(editor::Edits(project).remove({added}) && !project.node(added),
                         qPrintable(editor.text()));
            }
        };
        fill({});
        QVERIFY(seen.contains(Tag::Choice) && seen.contains(Tag::Once) && seen.contains(Tag::Frame));
    }

    void everyControlHasAName()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        QSet<QString> names;
        const auto listen = [&] {
            for (QWidget *widget : editor.window().findChildren<QWidget *>()) {
                if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
                    continue;
                const QString spoken = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                const QString name = widget->accessibleName().isEmpty() ? spoken : widget->accessibleName();
                QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                names += name;
            }
        };
        for (const QString &place : {u"id=\"key"_s, u"<goto"_s}) {
            editor.placeCursorAfter(place);
            listen();
        }
        for (const char *view :
             {"Event", "Play", "Map", "Puzzle Chart", "Checks", "Assets", "Translations", "Search"}) {
            editor.trigger(QString::fromLatin1(view));
            listen();
        }
        for (const char *name : {"Outline", "Click", "Actions", "Things", "Trace", "Map", "Checks"})
            QVERIFY2(names.contains(QString::fromLatin1(name)), name);
    }
};

QTEST_MAIN(TestEditing)
#include "tst_editing.moc"

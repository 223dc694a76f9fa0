#include "console/commandtext.h"
#include "console/turnreport.h"
#include "lint/lint.h"
#include "playtable.h"
#include "save/savetext.h"

#include <QJsonArray>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece is the event that `click door` runs.
const QByteArray gate = R"(<story>
<variables><variable id="name" value="Ada"/><variable id="code" value="0"/><variable id="best" value="0" persistent="1"/></variables>
<replies><reply verb="dragTo" item="moon" target="slot">wrong shape</reply></replies>
<sheets><sheet id="keys">
  <block><when><on verb="keyPress" name="M" label="Map ${code}"/></when><do><print>map</print></do></block>
  <group id="later" active="0"><block><when><on verb="keyPress"/></when><do><print>any</print></do></block></group>
  <block><when><on verb="dragTo" target="door" item="moon"/></when><do><print>${used.name} at ${self.name}</print></do></block>
</sheet></sheets>
<locations>
  <location id="gate" sheet="keys">
    <hitboxes><hitbox id="door" eventClick="piece"/><hitbox id="slot" x="100" y="50" eventDragTo="fit" eventLook="tell"/></hitboxes>
    <worlditems>
      <worlditem id="sun" x="10" y="10" draggable="1" take="1"/><worlditem id="moon" draggable="1"/>
      <worlditem id="ray" x="15" y="10" attachedTo="sun"/>
    </worlditems>
    <events><piece>@</piece><fit><requireDragged>sun</requireDragged><snap/></fit>
      <tell><print>${sun.x},${sun.y} ${sun.attachedTo} ${ray.x},${ray.y}</print></tell></events>
  </location>
  <location id="lane"/>
</locations></story>)";

const QByteArray riddle = R"(<ask text="Who, ${name}?" variable="name">
  <answer is="heron|it&apos;s a heron"><print>yes</print></answer><answer is="${code + 7}"><print>seven</print></answer>
  <answer><print>no, ${name}</print></answer></ask><print>well?</print>)";

StoryPtr with(const QByteArray &piece)
{
    return storyFrom(QByteArray(gate).replace('@', piece));
}

} // namespace

class InputsTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data()
    {
        addPlayColumns();
        row("an answer", riddle, "click door; type heron; click door; type 7", "well?|yes|well?|seven");
        row("as a phone types it", riddle, "click door; type \"  IT’S  a\theron. \"", "well?|yes");
        row("another text", riddle, "click door; type ${code}   <b>; click door; type",
            "well?|no, ${code} <b>|well?|no, ");
        row("nothing else goes on meanwhile", riddle,
            "type x; click door; click door; choose 1; key m; drag sun to slot",
            "refused: Nothing has been asked.|well?|refused: Type an answer first.|refused: Type an answer "
            "first.|"
            "refused: Type an answer first.|refused: Type an answer first.");
        row("undo asks again", riddle, "click door; type owl; undo; type heron", "well?|no, owl|yes");
        row("a number", "<ask variable='code'><answer><print>${code + 1}</print></answer></ask>",
            "click door; type 41 geese; click door; type geese", "42|1");
        row("a state of the thing that asks",
            "<ask variable='self.name'><answer><print>${door.name}</print></answer></ask>",
            "click door; type Gate", "Gate");
        row("a dialogue goes on after it",
            "<choices><choice text='Guess'>" + riddle + "</choice><choice text='Bye' then='end'/></choices>",
            "click door; choose Guess; type heron; choose Bye; key m", "well?|yes|map");

        row("a drag snaps, with what rides on the piece", "",
            "look slot; drag sun to slot; look slot; undo; look slot",
            "10,10  15,10|100,50 slot 105,50|10,10  15,10");
        row("or goes back", "", "drag moon to slot; drag sun to moon; drag moon to door; look slot",
            "wrong shape|moon at door|10,10  15,10");
        row("what cannot be dragged", "<set variable='moon.draggable'>0</set>",
            "drag ray to slot; drag sun to 5 5; take sun; drag sun to slot; drag moon to sun; click door; "
            "drag moon to slot",
            "refused: 'ray' cannot be dragged there.|refused: 'sun' cannot be dragged there.|refused: 'sun' "
            "cannot be dragged there.|"
            "refused: 'moon' cannot be dragged there.|refused: 'moon' cannot be dragged there.");
        row("riders go along, down a chain", "<move x='0'>slot</move>",
            "drag sun to slot; click door; look slot", "0,50 slot 5,50");
        row("until they are set free", "<attach>ray</attach><set variable='sun.y'>0</set>",
            "click door; look slot", "10,0  15,10");
        row("two that ride on each other", "<attach to='ray'>sun</attach><move x='25'>ray</move>",
            "click door; look slot", "20,10 ray 25,10");
        row("one that turns",
            "<attach to='sun' turns='1'>ray</attach><set "
            "variable='sun.angle'>90</set><print>${ray.angle}</print>",
            "click door; look slot", "90|10,10  10,15");

        row("a key", "", "key M; key x; key m down",
            "map|refused: The story does not listen for that key here.|refused: The story does not listen "
            "for that key here.");
        row("any key", "<setGroupActive>later</setGroupActive>", "click door; key space; key m",
            "any|map|any");
        row("another location has its own", "<goto>lane</goto>", "click door; key m",
            "refused: The story does not listen for that key here.");

        const QByteArray counts = "<set variable='best'>best + 1</set><set variable='code'>code + "
                                  "1</set><print>${best} ${code}</print>";
        row("a persistent variable outlasts a new game and undo", counts,
            "click door; restart; click door; undo; click door", "1 1|2 1|3 1");
        row("and a reset", counts + "<reset>variables</reset>", "click door; click door", "1 1|2 1");
        row("a game of the story's own is loaded when the command ends",
            counts
                + "<block><when><require>best = 1</require></when><do><saveGame>'a'</saveGame></do></block>"
                  "<block><when><require>best = "
                  "3</require></when><do><loadGame>'b'</loadGame><loadGame>'a'</loadGame><print>${code}</"
                  "print></do></block>",
            "click door; click door; click door; click door", "1 1|2 2|3 3|3|4 2");
    }
    void plays() { playRow(gate); }

    void refusesALongAnswer()
    {
        Console console{Game(with(riddle))};
        transcript(console, "click door");
        QCOMPARE(transcript(console, "type " + QString(201, u'é')),
                 "refused: An answer cannot be longer than 200 characters.");
        QCOMPARE(transcript(console, "type " + QString(200, u'é')), "no, " + QString(200, u'é'));
    }

    void tellsWhatIsOnOffer()
    {
        Console console{Game(with(riddle))};
        QVERIFY(surroundingsAsText(console.game().world())
                    .contains("You can drag: sun, moon\nKeys: Map 0 [m]\n"));
        QCOMPARE(turnAsJson(console.game().world(), {})["keys"], QJsonArray{"m"});
        transcript(console, "click door");
        QCOMPARE(surroundingsAsText(console.game().world()), "Who, Ada? [type TEXT]\n");
        QCOMPARE(turnAsJson(console.game().world(), {})["question"], "Who, Ada?");
    }

    void spellsCommandsAsTheyAreTyped()
    {
        const Game game(with({}));
        for (const char *line : {R"(type "say ""hi""")", R"(type "")", "key m", "key left down",
                                 "key left up", "drag sun to slot", "drag sun to 1.5 -2"})
            QCOMPARE(spellCommand(game.world(), parseCommand(game.world(), splitWords(line).value()).value()),
                     line);
    }

    void leavesAStorysOwnVerbsAlone()
    {
        Console console{Game(scriptFrom(R"(
            object crate { method drag { print dragged }
                           method type { print typed }
                           method key { print keyed } }
            location shed { worlditem box prototype crate })"))};
        QCOMPARE(transcript(console, "drag box; type box; key box"), "dragged|typed|keyed");
    }

    void savesHoldQuestionsAndAttachments()
    {
        const StoryPtr story = with("<attach>ray</attach>" + riddle);
        Console console{Game(story)};
        transcript(console, "drag sun to slot; click door");
        const std::string save = writeSaveText(console.game().world());
        QVERIFY(readSaveText(*story, save).value().state == console.game().state());

        const StoryPtr edited =
            with("<ask text='First'/><attach>ray</attach>" + QByteArray(riddle).replace("Who", "Which bird"));
        Game game(edited);
        game.resume(readSaveText(*edited, save).value().state);
        QCOMPARE(turnAsJson(game.world(), {})["question"], "Which bird, Ada?");
    }

    void aSaveGivesAPersistentVariableOnlyToAPlayerWhoHasNone()
    {
        const StoryPtr story = with("<set variable='best'>best + 1</set>");
        Console console{Game(story)};
        transcript(console, "click door");
        const State saved = console.game().state();
        transcript(console, "click door");
        Game same = console.game();
        Game later(story, 0, {}, {}, Memory(same.takeMemoryChanges()));
        Game elsewhere(story);
        for (Game *game : {&same, &later, &elsewhere})
            game->restore(saved);
        const auto best = [](const Game &game) {
            return turnAsJson(game.world(), {})["variables"][u"best"].toInt();
        };
        QCOMPARE(QList({best(same), best(later), best(elsewhere)}), QList({2, 2, 1}));
        QVERIFY(same.takeMemoryChanges().empty());
    }

    void reports_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *from, const char *to, const char *words) {
            QTest::newRow(words) << QByteArray(from) << QByteArray(to) << words;
        };
        row("@", "<ask><answer/><answer is='a'/></ask>", "warning: this answer is never reached");
        row("@", "<ask><answer is='a|B'/><answer is='b.'/></ask>", "warning: an earlier answer takes 'b.'");
        row("@", "<ask variable='time'/>", "error: 'time' is constant");
        row("@", "<set variable='ray.attachedTo'>'moon'</set>", "error: 'ray.attachedTo' is constant");
        row("@", "<scroll x='1'/>", "error: 'scroll' happens only in a story with 'realTime'");
        row("name=\"M\"", "name='tab'", "error: there is no key 'tab'");
        row("<on verb=\"keyPress\"/>", "<on verb='keyRelease'/>", "error: 'keyRelease' happens only");
        row("attachedTo=\"sun\"", "attachedTo='ray'", "error: 'attachedTo' needs the id of another thing");
        row("<hitboxes>", "<labels><label id='tag' draggable='1'/></labels><hitboxes>",
            "warning: a label can be dragged only");
        row("<hitboxes>", "<labels><label id='go' control='button'/></labels><hitboxes>",
            "warning: a label's 'control' can be clicked only");
        row("<story>",
            "<story><prototypes><object id='go'><lettering control='button'/></object></prototypes>",
            "'control' can be clicked only in a story with 'realTime'");
        row("persistent=", "constant='1' persistent=", "error: only a global variable that is not constant");
        row(" draggable=\"1\"", "", "warning: 'slot' has an 'eventDragTo', but no item is 'draggable'");
    }
    void reports()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, words);
        const StoryPtr story = storyFrom(QByteArray(gate).replace(from, to).replace('@', ""));
        const QString found = findings(story->diagnostics) + findings(lint(*story));
        QVERIFY2(found.contains(words), qPrintable(found));
        QVERIFY(!findings(lint(*with({}))).contains(words));
    }
};

QTEST_MAIN(InputsTest)
#include "tst_inputs.moc"

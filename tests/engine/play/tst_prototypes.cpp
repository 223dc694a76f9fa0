#include "console/turnreport.h"
#include "playtable.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece is the event that `use button` runs.
const QByteArray marsh = R"(<story>
<variables><variable id="minted" value="0"/></variables>
<locations><location id="marsh">
  <hitboxes><hitbox id="button" eventUse="piece"/><hitbox id="co"><description>exact</description></hitbox></hitboxes>
  <worlditems>
    <worlditem id="a" prototype="money.coin"/><worlditem id="b" prototype="money.coin"/>
    <worlditem id="c" prototype="money.coin"><state id="colour" value="Green"/></worlditem>
    <worlditem id="t" prototype="болото.жаба"/>
  </worlditems>
  <events><piece>@</piece></events>
</location></locations></story>)";

const QHash<QString, QByteArray> prototypes{
    {u"objects/money/coin.xml"_s, R"(<object>
      <strings><string id="view">${colour} ${tegs.year} ${rubs}</string><string id="identify">name, colour.name</string>
        <string id="equal">colour</string></strings>
      <tegs><teg id="year">1887</teg></tegs>
      <scripts><script id="oncreate"><set variable="minted">minted + 1</set></script>
        <script id="ondestroy"><print>${colour} crumbles</print><destroy>self</destroy></script></scripts>
      <methods><script id="rub"><set variable="rubs">rubs + 1</set></script><script id="use"><destroy>self</destroy></script></methods>
      <states><state id="name" value="coin"/><state id="colour" value="gold"/><state id="rubs" value="0"/><state id="take" value="1"/></states>
    </object>)"},
    {u"mobs/болото/жаба.xml"_s, R"(<mob><strings><string id="identify">name</string></strings>
      <methods><script id="talk"><say speaker="self">Ква.</say></script></methods><states><state id="name" value="Жаба"/></states></mob>)"},
};

Console playing(const QByteArray &piece)
{
    return Console(Game(storyFrom(QByteArray(marsh).replace('@', piece), prototypes)));
}

QByteArray stacksOf(const Console &console)
{
    return QJsonDocument(turnAsJson(console.game().world(), {})[u"stacks"].toArray())
        .toJson(QJsonDocument::Compact);
}

} // namespace

class PrototypesTest : public QObject
{
    Q_OBJECT

private slots:
    void says_data()
    {
        addPlayColumns();
        const auto picking = [](const QByteArray &when, const QByteArray &actions) {
            return "<block><when>" + when + "</when><do>" + actions + "</do></block>";
        };
        const QByteArray gold = R"(<pick prototype="money.coin">money.coin.colour = 'gold'</pick>)";
        const QByteArray rubAll = R"(<set variable="money.coin.rubs">money.coin.rubs + 1</set>)";
        const QByteArray rubs = "<print>${a.rubs}${b.rubs}${c.rubs}</print>";
        row("each instance has its own states", "", "rub a; look a; look b; look c",
            "gold 1887 1|gold 1887 0|Green 1887 0");
        row("oncreate", "<print>${minted}</print><create>money.coin</create><print>${minted}</print>",
            "use button", "3|4");
        row("ondestroy, once", "", "take c; use c; look gre.c",
            "Green crumbles|refused: There is no 'gre.c' within reach.");
        row("ondestroy on removal, once",
            "<removeWorldItem>c</removeWorldItem><removeWorldItem>c</removeWorldItem><destroy>c</"
            "destroy><print>${c.removed}</print>",
            "use button", "Green crumbles|1");
        row("a dropped instance can come back", "<removeInventoryItem>c</removeInventoryItem>",
            "take c; use button", "");
        row("a removed instance goes when it is dropped",
            "<removeWorldItem>c</removeWorldItem><print>still</print><removeInventoryItem>c</"
            "removeInventoryItem>",
            "take c; use button", "still|Green crumbles");
        row("or replaced",
            "<removeWorldItem>c</removeWorldItem><replaceInventoryItem oldItem='c'>a</replaceInventoryItem>",
            "take c; use button", "Green crumbles");
        row("a verb that the thing lacks", "", "rub button", "Nothing happens.");
        row("short names", "", "look GRE.c; look go.coin; talk жа", "Green 1887 0|gold 1887 0|Ква.");
        row("an exact id wins", "", "look co", "exact");
        row("equal fits are listed", "", "look coi",
            "refused: 'coi' could mean: c (coin), b (coin), a (coin).");
        row("take prefers the scene", "<print>${count('money.coin')}</print>",
            "take gol.c; take gol.c; use button", "2");
        row("one of a stack is used with another", "", "take a; take b; use gol.c with gol.c; use a with a",
            "Those do not go together.|refused: 'a' cannot be used with itself.");
        row("for each of the picked", picking(gold + "<forEach>money.coin</forEach>", rubAll) + rubAll + rubs,
            "use button", "221");
        row("an action runs for each instance", "<set variable='c.rubs'>5</set>" + rubAll + rubs,
            "use button", "116");
        row("a pick narrows its block only", picking(gold, rubAll) + rubAll + rubs, "use button", "221");
        row("a pick inverts by instance",
            picking(QByteArray(gold).replace("<pick ", "<pick not='1' "), rubAll) + rubs, "use button",
            "001");
        row("any unites picks",
            "<toggleWorldItemOpen>a</toggleWorldItemOpen><block "
            "any='1'><when><requireWorldItemOpen>money.coin</requireWorldItemOpen>"
            "<pick prototype='money.coin'>money.coin.colour = 'Green'</pick></when><do>"
                + rubAll + "</do></block>" + rubs,
            "use button", "101");
        row("for each",
            picking("<forEach>money.coin</forEach>", "<print>${loopindex} ${money.coin.colour}</print>"),
            "use button", "0 gold|1 gold|2 Green");
        row("create picks the new one", "<create>money.coin</create>" + rubAll + rubs,
            "use button; look money.coin#1", "000|gold 1887 1");
        row("nothing picked reads as nothing",
            "<destroy>болото.жаба</destroy><print>[${болото.жаба.name}] ${болото.жаба.x}</print>",
            "use button", "[] 0");
        row("a wait keeps the picks", picking(gold, "<wait>1</wait>" + rubAll + rubs), "use button; wait 1",
            "110");
    }
    void says() { playRow(marsh, prototypes); }

    void objectsAndMobsHaveSeparateIds()
    {
        const auto warren = [](const QByteArray &actions) {
            return scriptFrom(
                "location l\n{\nworlditem toy prototype object/rabbit\nhitbox hat eventUse e\nevent e\n{\n"
                    + actions + "\n}\n}",
                {{u"objects/rabbit.story"_s, "object { view Plush }"},
                 {u"mobs/rabbit.story"_s, "mob { view Alive }"},
                 {u"mobs/fox.story"_s, "mob { }"}});
        };
        const StoryPtr story = warren("create mob/rabbit\ncreate mob/fox");
        QCOMPARE(findings(story->diagnostics), QString());
        Console console{Game(story)};
        QCOMPARE(transcript(console, u"use hat; look toy; look mob/rabbit#1"_s), u"Plush|Alive"_s);
        const State &state = console.game().state();
        QVERIFY(restoreState(*story, saveState(*story, state))->state == state);

        QVERIFY(findings(warren("create rabbit")->diagnostics)
                    .startsWith(u"7:8: error: both an object and a mob"));
        QVERIFY(findings(warren("destroy rabbit")->diagnostics)
                    .startsWith(u"7:9: error: both an object and a mob"));
        QVERIFY(findings(warren("create object/fox")->diagnostics).contains(u"there is no prototype"));
    }

    void stacksInTheOrderFirstCarried()
    {
        Console console = playing("<create carried='1'>money.coin</create>");
        transcript(console, u"take a; take c; take b; use button"_s);
        QCOMPARE(stacksOf(console), R"([["a","b","money.coin#1"],["c"]])");
        QVERIFY(surroundingsAsText(console.game().world()).contains(u"3 × coin [a], coin [c]"));
    }

    void aDestroyedInstanceLeavesNoTrace()
    {
        Console console = playing("<create x='4'>money.coin</create><set variable='minted'>3</set>");
        const State before = console.game().state();
        transcript(console, u"use button; use button; use money.coin#1; use money.coin#2"_s);
        QVERIFY(console.game().state() == before);
    }

    void tooManyInstancesAreRefused()
    {
        Console console =
            playing("<block><when><while/></when><do><create>болото.жаба</create></do></block>");
        QVERIFY(transcript(console, u"use button"_s).contains(u"limit of 100000 instances"));
    }
};

QTEST_GUILESS_MAIN(PrototypesTest)
#include "tst_prototypes.moc"

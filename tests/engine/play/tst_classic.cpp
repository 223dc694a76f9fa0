#include "playtable.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece is the event that `use button` runs.
const QByteArray house = R"(<story>
<config><errorPickUp>no take</errorPickUp><errorUse>no use</errorUse><errorUseWith>no with</errorUseWith>
  <errorOpen>no open</errorOpen><errorClose>no close</errorClose></config>
<locations>
  <location id="hall">
    <hitboxes>
      <hitbox id="button" eventUse="piece"/>
      <hitbox id="door" active="0" eventUseWith="unlock"><description>Oak.</description></hitbox>
    </hitboxes>
    <worlditems>
      <worlditem id="key" take="1"/>
      <worlditem id="rope" take="true" eventUseWith="tie"><description>Long.</description></worlditem>
      <worlditem id="egg" take="1" eventPickUp="reach"/>
      <worlditem id="gem" take="1" visible="0"/>
      <worlditem id="chest"/>
    </worlditems>
    <events>
      <piece>@</piece>
      <unlock><requireInventoryItemUseWith falseMSG="wrong">key</requireInventoryItemUseWith><print>open</print></unlock>
      <tie><requireInventoryItemUseWith>key</requireInventoryItemUseWith><print>tied</print></tie>
      <reach><requireWorldItemOpen falseMSG="shut">chest</requireWorldItemOpen><print>warm</print></reach>
    </events>
  </location>
  <location id="yard"><worlditems><worlditem id="key" take="1"/><worlditem id="log"/></worlditems></location>
</locations></story>)";

QString idsOf(const World &world, const std::vector<ThingId> &things)
{
    QStringList ids;
    for (const ThingId thing : things)
        ids += QString::fromStdString(world.id(thing));
    return ids.join(u' ');
}

} // namespace

class ClassicTest : public QObject
{
    Q_OBJECT

private slots:
    void says_data()
    {
        addPlayColumns();
        row("click looks", "", "click door; click chest", "Oak.");
        row("errors", "", "take chest; use chest; open chest; close chest; talk chest",
            "no take|no use|no open|no close|There is no answer.");
        row("take what is carried", "", "take rope; take rope; click rope", "no take|Long.");
        row("use with", "", "take key; take rope; use rope with door; use key with door; use key with chest",
            "wrong|open|no with");
        row("both carried, either order", "", "take key; take rope; use key with rope; use rope with key",
            "tied|tied");
        row("the item's event needs a carried target", "", "take rope; use rope with key", "no with");
        row("not carried", "", "use key with door", "refused: You do not carry 'key'.");
        row("with itself", "", "take key; use key with key", "refused: 'key' cannot be used with itself.");
        row("invisible", "", "look gem", "refused: There is no 'gem' within reach.");
        row("pick-up event", "<toggleWorldItemOpen>chest</toggleWorldItemOpen>",
            "take egg; use button; click egg; take egg", "shut|warm|no take");
        row("goto goes on", "<goto>yard</goto><print>there</print>", "use button; use log", "there|no use");
        row("event of a carried thing", "<goto>yard</goto>",
            "take rope; use button; take key; use key with rope", "tied");
        row("ending", "<endGame>bye</endGame><print>more</print>", "use button; look door",
            "bye|refused: The game has ended.");
        row("require stops",
            R"(<print>a</print><requireInventoryItem falseMSG="b">key</requireInventoryItem><print>c</print>)",
            "use button; take key; use button", "a|b|a|c");
        row("used item only while using",
            R"(<requireInventoryItemUseWith falseMSG="no">key</requireInventoryItemUseWith>)",
            "take key; use button", "no");
        row("hitbox flag",
            R"(<toggleHitBoxActive>door</toggleHitBoxActive><requireHitBoxActive falseMSG="off">door</requireHitBoxActive>
               <requireHitBoxInactive falseMSG="on">door</requireHitBoxInactive>)",
            "use button; use button", "on|off");
        row("item flag",
            R"(<toggleWorldItemActive location="yard">log</toggleWorldItemActive>
               <requireWorldItemActive location="yard" falseMSG="off">log</requireWorldItemActive>
               <requireWorldItemInactive location="yard" falseMSG="on">log</requireWorldItemInactive>)",
            "use button; use button", "off|on");
        row("new value",
            R"(<toggleWorldItemOpen newValue="1">chest</toggleWorldItemOpen>
               <requireWorldItemClose falseMSG="open">chest</requireWorldItemClose>)",
            "use button; use button", "open|open");
        row("white space and markup",
            "<print>\n  a \t &lt;b&gt;\u00a0\u00a0<![CDATA[c]]><!-- x -->d\n</print>", "use button",
            "a <b>\u00a0\u00a0cd");
        row("letter case", "<PRINT>loud</PRINT>", "USE button", "loud");
    }
    void says() { playRow(house); }

    void leaves_data()
    {
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("inventory");
        const auto add = [](const char *name, const QByteArray &piece, const char *lines, const char *scene,
                            const char *inventory) {
            QTest::newRow(name) << piece << QString::fromUtf8(lines) << QString::fromUtf8(scene)
                                << QString::fromUtf8(inventory);
        };
        const QByteArray addGem = "<addInventoryItem>gem</addInventoryItem>";
        const QByteArray removeGem = "<removeWorldItem>gem</removeWorldItem>";
        const QByteArray keyToGem = R"(<replaceInventoryItem oldItem="key">gem</replaceInventoryItem>)";
        const char *all = "button door key rope egg chest";
        add("add an invisible item, once", addGem, "use button; use button", all, "gem");
        add("add, then remove", addGem + removeGem, "use button", all, "gem");
        add("remove, then add", removeGem + addGem, "use button", all, "");
        add("a dropped item stays gone", "<removeInventoryItem>key</removeInventoryItem>",
            "take key; use button", "button door rope egg chest", "");
        add("replace keeps the slot", keyToGem, "take key; take rope; use button", "button door egg chest",
            "gem rope");
        add("replace with a carried item", addGem + keyToGem, "take key; take rope; use button",
            "button door egg chest", "rope gem");
        add("replace with a hitbox", QByteArray(keyToGem).replace("gem", "self"), "take key; use button",
            "button door rope egg chest", "key");
        add("replace what is not carried", keyToGem, "use button", all, "");
        add("replace with a removed item", removeGem + keyToGem, "take key; use button",
            "button door rope egg chest", "key");
        add("visibility",
            "<toggleWorldItemVisible>gem</toggleWorldItemVisible><toggleHitBoxVisible>door</"
            "toggleHitBoxVisible>",
            "use button", "button key rope egg gem chest", "");
        add("a removed hitbox",
            R"(<removeHitBox>door</removeHitBox><toggleHitBoxVisible newValue="1">door</toggleHitBoxVisible>)",
            "use button", "button key rope egg chest", "");
    }
    void leaves()
    {
        QFETCH(QByteArray, piece);
        QFETCH(QString, lines);
        Console console{Game(storyFrom(QByteArray(house).replace('@', piece)))};
        QCOMPARE(transcript(console, lines), QString());
        const World world = console.game().world();
        QTEST(idsOf(world, world.scene()), "scene");
        QTEST(idsOf(world, world.state().inventory), "inventory");
    }

    void danglingNamesStillPlay()
    {
        const StoryPtr story = storyFrom(
            QByteArray(house).replace('@', R"(<goto>moon</goto><playSound>x.wav</playSound><print>a</print>
                    <requireHitBoxInactive not="1" falseMSG="b">ghost</requireHitBoxInactive><print>c</print>)"));
        QCOMPARE(story->diagnostics.size(), 2U);
        Console console{Game(story)};
        const Turn turn = console.enter(u"use button"_s);
        QCOMPARE(turn.messages(), QStringList({u"a"_s, u"b"_s}));
        QCOMPARE(turn.sounds(), QStringList(u"x.wav"_s));
    }
};

QTEST_GUILESS_MAIN(ClassicTest)
#include "tst_classic.moc"

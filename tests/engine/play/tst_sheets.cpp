#include "playtable.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece is the sheet of both locations.
const QByteArray porch = R"(<story>
<config><errorUse>no use</errorUse></config>
<variables><variable id="n" value="0"/></variables>
<sheets>
  <sheet id="main">@</sheet>
  <sheet id="inner"><include>main</include><block><do><print>inner</print></do></block></sheet>
  <sheet id="deep"><block><when><on verb="use" target="bell"/></when><do><print>deep</print></do></block></sheet>
  <sheet id="middle"><block><when><on verb="use" target="bell"/></when><do><print>middle</print></do></block><include>deep</include></sheet>
</sheets>
<events>
  <count><set variable="n">n + 1</set></count>
  <guard><require falseMSG="guarded">n > 0</require></guard>
</events>
<locations>
  <location id="porch" sheet="main">
    <hitboxes><hitbox id="bell"/><hitbox id="knob" eventUse="count"/><hitbox id="door" eventUse="leave"/></hitboxes>
    <worlditems><worlditem id="key" take="1"/></worlditems>
    <events><leave><goto>yard</goto></leave></events>
  </location>
  <location id="yard" sheet="main"/>
</locations></story>)";

QByteArray block(const QByteArray &when, const QByteArray &actions, const QByteArray &inside = {})
{
    return "<block><when>" + when + "</when><do>" + actions + "</do>" + inside + "</block>";
}

QByteArray anyBlock(const QByteArray &when, const QByteArray &actions)
{
    return block(when, actions).replace("<block>", R"(<block any="1">)");
}

QByteArray print(const QByteArray &text)
{
    return "<print>" + text + "</print>";
}

QByteArray require(const QByteArray &expression)
{
    return "<require>" + expression + "</require>";
}

const QByteArray onBell = R"(<on verb="use" target="bell"/>)";
const QByteArray count = "<call>count</call>";

} // namespace

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void turns_data()
    {
        addPlayColumns();
        row("at the start and after each command", block("", print("t")), "look bell; look moon; wait 1",
            "t|t|refused: There is no 'moon' within reach.|t");
        row("an include runs in place, once",
            block("", print("a")) + "<include>inner</include><include>inner</include>"
                + block("", print("b")),
            "", "a|inner|b");
        row("actions, then children",
            "<block>" + block("", print("child")) + "<do>" + print("own") + "</do></block>", "", "own|child");
        row("conditions stop at the first false", block(require("n > 0") + "<once/>", print("now")),
            "look bell; use knob; look bell", "now");
        row("any",
            anyBlock(require("n = 1") + "<requireInventoryItem>key</requireInventoryItem>", print("yes")),
            "use knob; use knob; take key", "yes|yes");
        row("any has no short cut", anyBlock(require("n = 0") + "<once/>", print("yes")), "use knob", "yes");
        row("inverted", block(R"(<requireInventoryItem not="1">key</requireInventoryItem>)", print("none")),
            "take key", "none");
        row("else chain",
            block(require("n = 0"), print("zero")) + block("<else/>" + require("n = 1"), print("one"))
                + block("<else/>", print("many")),
            "use knob; use knob", "zero|one|many");
        row("else after a loop", block("<repeat>1</repeat>", print("loop")) + block("<else/>", print("else")),
            "", "loop|else");
        row("once again after a gap", block(require("n % 2 = 0") + "<once/>", print("even")),
            "look bell; use knob; use knob", "even|even");
        row("once again after a goto", block("<once/>", print("new")), "look bell; use door", "new|new");
        row("a failed require stops only its block",
            block("", "<call>guard</call>" + print("a"), block("", print("b"))) + block("", print("c")), "",
            "guarded|c");
        row("the ending stops the sheet", block("", "<endGame>end</endGame>") + block("", print("more")), "",
            "end");
    }
    void turns() { playRow(porch); }

    void variablesAndGroups_data()
    {
        addPlayColumns();
        const QByteArray bump = block("", R"(<set variable="V">v + 1</set>)" + print("${v}"));
        row("global", R"(<variable id="v" value="0"/>)" + bump, "look bell; use door", "1|2|3");
        row("local", R"(<group id="g"><variable id="v" value="0"/>)" + bump + "</group>", "look bell", "1|1");
        row("static", R"(<group id="g"><variable id="v" value="0" static="1"/>)" + bump + "</group>",
            "look bell", "1|2");
        row("reset on each pass", block("<repeat>2</repeat>", "", R"(<variable id="v" value="0"/>)" + bump),
            "", "1|1");
        row("the innermost wins",
            R"(<variable id="v" value="10"/><group id="g"><variable id="v" value="0"/>)" + bump + "</group>"
                + bump,
            "", "1|11");
        row("a trigger gets fresh locals",
            R"(<group id="g"><variable id="v" value="0"/>)"
                + block(R"(<on verb="enter"/>)", print("enter ${v}"))
                + block(onBell, R"(<set variable="v">5</set><goto>yard</goto>)" + print("after ${v}"))
                + "</group>",
            "use bell", "enter 0|enter 0|after 5");
        row("groups switch from their next test",
            R"(<group id="Ghost" active="0">)" + block("", print("boo")) + "</group>"
                + block(onBell, "<setGroupActive>ghost</setGroupActive>"),
            "use bell; look bell; use bell", "boo|boo");
        row("groups outlast a goto",
            R"(<group id="g">)"
                + block("", R"(<setGroupActive newValue="0">g</setGroupActive>)" + print("a"),
                        block("", print("b")))
                + "</group>" + block(R"(<requireGroupActive not="1">g</requireGroupActive>)", print("off")),
            "use door", "a|b|off|off");
    }
    void variablesAndGroups() { playRow(porch); }

    void loops_data()
    {
        addPlayColumns();
        const QByteArray index = print("${loopindex}");
        row("repeat", block("<repeat>3</repeat>", index), "", "0|1|2");
        row("later conditions, each turn", block("<repeat>4</repeat>" + require("loopindex % 2"), index), "",
            "1|3");
        row("for counts down", block(R"(<for from="2" to="0"/>)", index), "", "2|1|0");
        row("named",
            block(R"(<for name="i" from="1" to="2"/><repeat>2</repeat>)",
                  print("${loopindex('i')}${loopindex}")),
            "", "10|11|20|21");
        row("while", block("<while/>" + require("n &lt; 3"), count + print("${n}")), "", "1|2|3");
        row("stop lets the turn finish", block("<repeat>9</repeat>", "<stopLoop/>" + index), "", "0");
    }
    void loops() { playRow(porch); }

    void triggers_data()
    {
        addPlayColumns();
        row("instead of the fallback", block(onBell, print("ring")), "use bell; use key", "ring|no use");
        row("the fallback, if no block ran", block(onBell + require("n"), print("ring")), "use bell",
            "no use");
        row("after the own event", block(R"(<on verb="use" target="knob"/>)", print("${n}")), "use knob",
            "1");
        row("all fire, in order", block(onBell, count) + block(onBell, print("${n}")), "use bell", "1");
        row("included sheets first",
            block(onBell, print("own")) + "<include>middle</include><include>deep</include>", "use bell",
            "deep|middle|own");
        row("not through an inactive group", R"(<group id="g" active="0"><include>deep</include></group>)",
            "use bell", "no use");
        row("ancestors are tested, not run",
            block(require("n"), print("outer"), block(onBell, print("ring"))), "use bell; use knob; use bell",
            "no use|outer|ring|outer");
        row("alone in an any block", anyBlock(require("n") + onBell, print("yes")), "use bell; use knob",
            "yes|yes");
        row("the used item",
            block(R"(<on verb="use" item="key" target="bell"/>)", print("${used.name} on ${self.name}")),
            "take key; use bell; use key with bell", "no use|key on bell");
        row("through a click's fallback", block(R"(<on verb="look"/>)", print("seen")), "click bell", "seen");
        row("enter", block(R"(<on verb="enter"/>)", print("${location}")), "use door", "porch|yard");
    }
    void triggers() { playRow(porch); }

    void time_data()
    {
        addPlayColumns();
        row("every", block("<every>2</every>", print("${time}")),
            "wait 1; wait 1; look bell; wait 1.5; wait 0.5", "2|4");
        row("every, in tenths", block("<every>0.3</every>", print("t")),
            "wait 0.1; wait 0.1; wait 0.1; wait 0.1; wait 0.1; wait 0.1", "t|t");
        row("every, first reached late", block(require("n") + "<every>2</every>", print("t")),
            "wait 9; use knob; wait 1", "t");
        row("wait puts off actions and children",
            block(onBell, "<wait>2</wait>" + print("late"), block("", print("child")))
                + block(onBell, print("now")),
            "use bell; wait 1; wait 1", "now|late|child");
        row("each firing waits for itself", block(onBell, "<wait>1</wait>" + print("a")),
            "use bell; use bell; wait 1", "a|a");
        row("waits follow each other",
            block(onBell, "<wait>1</wait>" + print("${time}") + "<wait>1</wait>" + print("${time}")),
            "use bell; wait 5", "1|2");
        row("a wait of no length",
            block(onBell, "<wait>0</wait>" + print("a") + "<wait>0</wait>" + print("b"))
                + block(R"(<on verb="look"/>)", print("-")),
            "use bell; wait 0; look bell; wait 0", "a|-|b");
        row("undo passes over a wait", block(R"(<on verb="look"/>)", print("${n} ${time}")),
            "use knob; wait 3; undo; look bell", "0 0");
    }
    void time() { playRow(porch); }

    void tellsWhenAWaitIsDue()
    {
        Game still(storyFrom(QByteArray(porch).replace('@', block("", print("t")))));
        QVERIFY(!secondsUntilDue(still.story(), still.state()));
        const State before = still.state();
        still.play(command::Wait{5});
        QVERIFY(still.state() == before);

        Game timed(storyFrom(QByteArray(porch).replace('@', block("<every>2</every>", print("t")))));
        timed.play(command::Wait{0.5});
        QCOMPARE(secondsUntilDue(timed.story(), timed.state()), std::optional(1.5));
    }

    void realTimeRunsSixtyTimesASecond()
    {
        const QByteArray sheet = block("", count) + block(onBell, print("${n}"));
        Console console{Game(storyFrom(
            QByteArray(porch).replace('@', sheet).replace("<config>", "<config><realTime>1</realTime>")))};
        QCOMPARE(transcript(console, u"use bell; use bell; wait 1; use bell; wait 0.03; use bell"_s),
                 u"1|1|61|63"_s);
        QVERIFY(transcript(console, u"wait 3601"_s).contains(u"3600 seconds"));
    }

    void runawaysLeaveTheState_data()
    {
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<QString>("cause");
        QTest::newRow("loop") << block(onBell + "<while/>", count) << u"limit of 1000000 actions"_s;
        QTest::newRow("circle") << block(R"(<on verb="enter"/>)" + require("n"), "<goto>yard</goto>")
                                       + block(onBell, count + "<goto>yard</goto>")
                                << u"the sheet 'main' runs in a circle"_s;
        QTest::newRow("text") << R"(<variable id="t" value="ab"/>)"
                                     + block(onBell + "<while/>", R"(<set variable="t">t &amp; t</set>)")
                              << u"1 MB in one text"_s;
        QTest::newRow("slowly growing text")
            << R"(<variable id="t" value="ab"/>)"
                   + block(onBell + "<repeat>100000</repeat>", R"(<set variable="t">t &amp; 'abcde'</set>)")
            << u"limit of 50000000 values"_s;
        QTest::newRow("a long text that is only read")
            << "<variable id='t' value='" + QByteArray(1 << 19, 'a') + "'/>"
                   + block(onBell + "<while/>" + require("t &lt;&gt; 'b'"), count)
            << u"limit of 50000000 values"_s;
        QTest::newRow("a deep expression that calls itself")
            << block(R"(<on verb="function" name="f"/>)", "<return>" + QByteArray("abs(").repeated(190)
                                                              + "call('f')" + QByteArray(190, ')')
                                                              + "</return>")
                   + block(onBell, "<callFunction>f</callFunction>")
            << u"runs in a circle"_s;
        QTest::newRow("talk") << block(onBell + "<while/>", print(QByteArray(1000, 'a')))
                              << u"16 MB in one step"_s;
    }
    void runawaysLeaveTheState()
    {
        QFETCH(QByteArray, piece);
        QFETCH(QString, cause);
        Console console{Game(storyFrom(QByteArray(porch).replace('@', piece)))};
        const State before = console.game().state();
        const Turn turn = console.enter(u"use bell"_s);
        const QString reason = turn.refusal.value_or(QString());
        QVERIFY2(reason.startsWith(u"story.xml:5:") && reason.contains(cause), qPrintable(reason));
        QVERIFY(turn.cues.empty());
        QVERIFY(console.game().state() == before);
    }
};

QTEST_GUILESS_MAIN(SheetsTest)
#include "tst_sheets.moc"

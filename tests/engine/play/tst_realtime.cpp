#include "format/savefile.h"
#include "playtable.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece stands in the sheet. The boxes a and b overlap from 50 to 100; the gem c is a triangle beside
// them.
const QByteArray yard = R"(<story><config><realTime>1</realTime></config>
<variables><variable id="n" value="0"/><variable id="1st" value="7"/></variables>
<prototypes>
  <object id="box"><states><state id="width" value="100"/><state id="height" value="100"/><state id="k" value="0"/></states></object>
  <object id="gem"><states><state id="k" value="9"/><state id="pose" value="still"/></states><poses>
    <pose id="still" fps="0"><frame width="40" height="20" originX="0.5" originY="0.5" points="0,0 1,0 0,1">a.png<anchor id="tip" x="1" y="0"/></frame></pose>
    <pose id="Grow" fps="10" repeat="1"><frame width="40" height="20">a.png</frame><frame width="80" height="20" duration="2">b.png</frame></pose>
    <pose id="swing" fps="10" repeat="1" bounce="1"><frame>a.png</frame><frame>b.png</frame><frame>c.png</frame></pose>
  </poses></object>
  <object id="solid" members="box gem"><states><state id="k" value="0"/></states></object>
  <object id="note"><lettering size="12">fresh</lettering></object>
  <object id="pet" follows="1"/>
</prototypes>
<sheets><sheet id="rules">@</sheet>
  <sheet id="tally"><block><do><print>${picked('box')}</print></do></block></sheet></sheets>
<locations>
  <location id="yard" name="The Yard" sheet="rules" fresh="1">
    <layers><layer id="ground"/><layer id="Sky" visible="0"/></layers>
    <worlditems>
      <worlditem id="a" prototype="box" visible="0" z="1"><state id="k" value="2"/></worlditem>
      <worlditem id="b" prototype="box" x="50" layer="1"><state id="k" value="1"/></worlditem>
      <worlditem id="c" prototype="gem" x="300" y="50"/><worlditem id="dog" prototype="pet"/>
    </worlditems>
    <labels><label id="ok" control="checkbox" x="0" y="80" width="20" height="20">OK</label><label id="sign">Sign</label></labels>
  </location>
  <location id="shed" name="The Shed" sheet="rules" fresh="1"/>
</locations></story>)";

QByteArray block(const QByteArray &conditions, const QByteArray &actions, const QByteArray &inside = {})
{
    return "<block><when>" + conditions + "</when><do>" + actions + "</do>" + inside + "</block>";
}

QByteArray on(const QByteArray &verb, const QByteArray &actions, const QByteArray &more = {})
{
    return block("<on verb='" + verb + "' " + more + "/>", actions);
}

/// Runs once, in the first turn.
QByteArray first(const QByteArray &conditions, const QByteArray &actions, const QByteArray &inside = {})
{
    return block("<require>time = 0</require>" + conditions, actions, inside);
}

QByteArray print(const QByteArray &text)
{
    return "<print>" + text + "</print>";
}

const QByteArray ticks = "${round(time * 60)}";

} // namespace

class RealTimeTest : public QObject
{
    Q_OBJECT

private slots:
    void pointer_data();
    void pointer() { playRow(yard); }
    void picking_data();
    void picking() { playRow(yard); }
    void rules_data();
    void rules() { playRow(yard); }
    void stacksByLayer();
    void loopsOutlastLocations();
    void savesEverything();
    void reportsMistakes();
};

void RealTimeTest::pointer_data()
{
    addPlayColumns();
    row("a click takes two ticks",
        on("pointerDown", print("down " + ticks)) + on("pointerUp", print("up " + ticks))
            + on("pointerTap", print("tap")),
        "click at 500 500; wait 1", "down 1|up 2|tap");
    row("hidden and covered instances are hit", on("pointerDown", print("${picked('box')}"), "target='box'"),
        "click at 75 10; wait 1; click at 10 10; wait 1; click at 400 10; wait 1", "2|1");
    row("a frame's polygon", on("pointerDown", print("${pointerX()}"), "target='gem'"),
        "click at 318 58; wait 1; click at 282 42; wait 1", "282");
    row("a turned thing",
        first("", "<set variable='gem.angle'>180</set>")
            + on("pointerDown", print("${pointerX()}"), "target='c'"),
        "click at 318 58; wait 1; click at 282 42; wait 1", "318");
    row("double tap", on("pointerTap", print("1")) + on("pointerDoubleTap", print("2")),
        "click at 5 5; wait 0.5; click at 9 5; wait 0.5; click at 9 5; wait 1; click at 9 5; wait 1",
        "1|2|1|1");
    row("hasty clicks all count", on("pointerDown", print("${pointerX()}")),
        "click at 1 1; click at 2 2; wait 1", "1|2");
    row("a click on a thing falls on its middle", on("pointerDown", print("${pointerX()}")),
        "click c; wait 1", "300");
    row("a control swallows the click",
        on("pointerDown", print("down")) + on("click", print("${ok.open}"), "target='ok'"),
        "click at 5 90; wait 1; click at 5 90; wait 1", "1|0");
    row("a disabled control",
        first("", "<set variable='ok.active'>0</set>") + on("click", print("no"), "target='ok'"),
        "click at 5 90; wait 1", "");
    row("hovering",
        block("<covers>box</covers><once/>", print("over ${box.k}"))
            + block("<covers not='1'>box</covers><once/>", print("out")),
        "wait 1 at 500 5; wait 1 at 120 5", "over 2|out|over 1");
}

void RealTimeTest::picking_data()
{
    addPlayColumns();
    row("a family", first("<forEach order='solid.k' descending='1'>solid</forEach>", print("${solid.k}")), "",
        "9|2|1");
    row("a family is picked apart",
        first("<pick prototype='solid'>solid.k = 9</pick>", print("${picked('solid')} ${picked('box')}")), "",
        "1 2");
    row("the lowest, then all",
        first("<pickOne prototype='box' by='lowest'>box.k</pickOne>",
              print("${box.k} ${box.index} ${instance('box', -2).k}"),
              block("<pickAll>box</pickAll>", print("${picked('box')}"))),
        "", "1 1 2|2");
    const QByteArray onlyB = "<pick prototype='box'>box.k = 1</pick>";
    const QByteArray tally = print("${picked('box')}");
    row("a nested include starts with all", first(onlyB, tally, "<include>tally</include>"), "", "1|2");
    row("a function starts with all",
        on("function", tally, "name='f'") + first(onlyB, "<callFunction>f</callFunction>" + tally), "",
        "2|1");
    row("else does not pick the rest",
        first("", "", block(onlyB + "<require>0</require>", "") + block("<else/>", tally)), "", "2");
    row("each turn of a loop starts from the same picks",
        first("<repeat>2</repeat><pick prototype='box'>box.k = loopindex + 1</pick>", print("${box.x}")), "",
        "50|0");
    row("for each walks a copy", first("<forEach>box</forEach>", print("${box.k}") + "<create>box</create>"),
        "", "2|1");
    row("an expression reads the same position, wrapping round",
        first("", "<set variable='solid.x'>box.k</set>" + print("${a.x} ${b.x} ${c.x}")), "", "2 1 2");
    row("making one's own kind picks nothing new",
        first(onlyB, "<create for='box'>box</create>" + print("${picked('box')} ${box.k}")), "", "1 1");
    row("no such position", first("<pickOne prototype='box'>2</pickOne>", print("no")), "", "");
    row("overlap",
        first("<overlaps with='gem' not='1'>box</overlaps>",
              "<move x='170'>gem</move>" + print("${picked('box')}"))
            + first("<overlaps with='gem'>box</overlaps>", print("${picked('box')} ${box.k}")),
        "", "2|1 1");
    row("a collision counts once for each pair",
        block("<collides with='gem'>box</collides>", print("${box.k}"))
            + on("pointerDown", "<move x='pointerX()'>gem</move>"),
        "click at 75 300; wait 1; click at 400 300; wait 1; click at 10 300; wait 1", "2|1|2");
    row("one for each source",
        first("", "<create for='box' x=\"box.right\" y=\"anchorY('gem', 'TIP')\">note</create>"
                      + print("${picked('note')} ${note.x} ${note.y} ${note.text}")),
        "", "2 100 40 fresh");
    row("the lists settle after the outermost event",
        first("", "<destroy>a</destroy><create>gem</create>",
              block("<pickAll>gem</pickAll>", print("${picked('box')} ${picked('gem')}"))
                  + block("<pickAll>gem</pickAll><pick prototype='gem' new='1'>1</pick>",
                          print("${picked('gem')}")))
            + first("", print("${picked('box')} ${picked('gem')}")),
        "", "2 1|2|1 2");
}

void RealTimeTest::rules_data()
{
    addPlayColumns();
    const QByteArray arrival =
        on("enter", print("${locationName()} ${instances('box')} ${instances('pet')}"));
    row("the first gotoLater wins, and drops waits",
        arrival + on("leaveLocation", print("bye"))
            + first("", "<gotoLater>shed</gotoLater><gotoLater>yard</gotoLater>" + print("${location}")
                            + "<wait>0.5</wait>" + print("late")),
        "wait 1", "The Yard 2 1|yard|bye|The Shed 0 1");
    row("a fresh location",
        arrival + on("create", print("made"), "target='gem'")
            + first("", "<destroy>box</destroy><create>box</create><create>pet</create><gotoLater/>"),
        "wait 1", "made|The Yard 2 1|made|The Yard 2 2");
    row("by name and by offset",
        arrival + first("", "<gotoLater offset='-1'/><gotoLater named=\"'the shed'\"/>")
            + on("pointerDown", "<gotoLater offset='-1'/>"),
        "wait 1; click at 400 400; wait 1", "The Yard 2 1|The Shed 0 1|The Yard 2 1");
    row("functions",
        on("function",
           "<return>argument(0) &lt; 2 ? 1 : argument(0) * call('FACT', argument(0) - 1)</return>",
           "name='Fact'")
            + on("function", print("${arguments()} ${argument(0)} ${argument(5)}"), "name='tell'")
            + first("", "<callFunction>tell<argument>call('fact', 5)</argument></callFunction>"
                            + print("${returned()}")),
        "", "1 120 0|0");
    row("an instance is looked up after its position has been computed",
        on("function", "<removeWorldItem>a</removeWorldItem>", "name='f'")
            + first("", print("${instance('box', call('f')).k}")),
        "", "1");
    row("only the conditional takes a short cut",
        on("function", print("${argument(0)}"), "name='f'")
            + first("", "<set variable='n'>(0 and call('f', 1)) + (1 or call('f', 2)) + (1 ? 0 : call('f', "
                        "3))</set>"),
        "", "1|2");
    row("a tick: waits, poses, the change of location, the sheet",
        block("<require>time > 0</require><once/>", print("sheet")) + on("leaveLocation", print("leave"))
            + on("frameChange", "<require>time > 0</require>" + print("pose") + "<gotoLater>shed</gotoLater>")
            + first("",
                    "<animate pose=\"'swing'\">gem</animate><set variable='gem.fps'>60</set><wait>0</wait>"
                        + print("wait")),
        "wait 0.02", "wait|pose|leave|sheet");
    row("a label's number is rounded",
        first("", "<setText label='sign'>${0.1 + 0.2}</setText>" + print("${len(sign.text)}")), "", "3");
    row("reset",
        first("", "<set variable='1st'>1</set><reset>variables</reset>" + print("${variable('1st')}")), "",
        "7");
    row("a pose ends",
        first("", "<animate pose=\"'grow'\">gem</animate>")
            + on("poseEnd", print(ticks + " ${gem.frame} ${gem.width}"), "target='gem' name='grow'")
            + on("poseEnd", print("no"), "name='swing'"),
        "wait 1", "18 1 80");
    row("a pose bounces",
        first("", "<animate pose=\"'swing'\">gem</animate>") + on("frameChange", print("${gem.frame}")),
        "wait 1", "0|1|2|1|0");
    row("a frame is clamped",
        first("", "<set variable='gem.pose'>'swing'</set><set variable='gem.frame'>8.5</set>"
                      + print("${gem.frame} ${gem.frameCount}")),
        "", "2 3");
    row("layers",
        first("", print("${layer('sky')} ${layer('x')} ${layer(9)} ${layerVisible(1)}")
                      + "<setLayer visible='1' opacity='0.5'>'SKY'</setLayer>"
                      + print("${layerVisible(1)} ${layerOpacity(1)}")),
        "", "1 -1 1 0|1 0.5");
    row("a sound ends",
        first("", "<startSound channel=\"'A'\" seconds='0.5'>a.ogg</startSound>" + print("${playing('a')}"))
            + on("soundEnd", print(ticks + " ${playing('a')}"), "name='a'"),
        "wait 1", "1|30 0");
    row("text functions",
        first("", print("${uppercase('añż яσ')} ${find('añB', 'b')} ${replace('aÑañ', 'ñ', '-')} "
                        "${tokencount('a,,b', ',')} ${zeropad(-7, 3)}")),
        "", "AÑŻ ЯΣ 2 a-a- 3 -007");
    row("angles", first("", print("${sin(30)} ${cos(60)} ${bearing(0, 1)} ${ln(1)}")), "", "0.5 0.5 90 0");
}

void RealTimeTest::stacksByLayer()
{
    const QByteArray rules =
        first("", "<set variable='a.visible'>1</set><setLayer visible='1'>1</setLayer><restack "
                  "to='back'>dog</restack><create>note</create>");
    const Game game(storyFrom(QByteArray(yard).replace('@', rules)));
    QStringList ids;
    for (const ThingId thing : game.world().drawn())
        ids += QString::fromStdString(game.world().id(thing));
    QCOMPARE(ids.join(u' '), u"dog c sign a note#1 b ok");
    QCOMPARE(game.world().labels().size(), 2);
}

void RealTimeTest::loopsOutlastLocations()
{
    const QByteArray rules =
        first("", "<startSound loop='1' channel=\"'m'\">tune.ogg</startSound><gotoLater>shed</gotoLater>")
        + on("pointerDown", "<setVolume>pointerX()</setVolume>")
        + on("pointerDoubleTap", "<stopSound>'M'</stopSound>");
    Console console{Game(storyFrom(QByteArray(yard).replace('@', rules)))};
    const auto musicAfter = [&](const QString &lines) {
        transcript(console, lines);
        return console.game().world().scenery(console.game().state().location, Scenery::Music);
    };
    QCOMPARE(musicAfter(u"wait 1"_s), "tune.ogg");
    QCOMPARE(musicAfter(u"click at 0 0; wait 1"_s), "");
    QCOMPARE(musicAfter(u"click at 1 0; wait 0.1"_s), "tune.ogg");
    QCOMPARE(musicAfter(u"click at 1 0; wait 0.1"_s), "");
}

void RealTimeTest::savesEverything()
{
    const QByteArray rules =
        first("", "<startSound loop='1'>tune.ogg</startSound><setVolume>0.5</setVolume><create>pet</create>"
                  "<setLayer opacity='0.5'>0</setLayer><animate pose=\"'swing'\">gem</animate>")
        + block("<collides with='box'>box</collides>", "") + on("pointerTap", "<gotoLater>shed</gotoLater>");
    const StoryPtr story = storyFrom(QByteArray(yard).replace('@', rules));
    Console console{Game(story)};
    for (const QString &line :
         {u"wait 0.35"_s, u"click at 400 3"_s, u"wait 0.02"_s, u"wait 0.02"_s, u"wait 1"_s}) {
        transcript(console, line);
        const Result<Restored> restored = restoreState(*story, saveState(*story, console.game().state()));
        QVERIFY(restored && restored->state == console.game().state());
    }
}

void RealTimeTest::reportsMistakes()
{
    QByteArray xml =
        QByteArray(yard).replace('@', on("pointerDown", "<create>solid</create><callFunction/>"));
    const QString found = findings(
        storyFrom(xml.replace("<realTime>1", "<realTime>0").replace("box gem", "box solid"))->diagnostics);
    for (const QStringView words :
         {u"'pointerDown' happens only in a story with 'realTime'", u"the family 'solid' has no instances",
          u"'solid' cannot be a member", u"'callFunction' is empty"})
        QVERIFY2(found.contains(words), qPrintable(found));
}

QTEST_MAIN(RealTimeTest)
#include "tst_realtime.moc"

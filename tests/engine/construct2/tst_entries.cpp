#include "console/turnreport.h"
#include "construct2/events/entries.h"
#include "events.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::construct2;
using namespace latchkey::test;

namespace {

/// A text parameter that holds \a json, which has single quotes for double ones.
QString jsonParameter(QString json)
{
    return "[1,[2,\"" + json.replace(u'\'', "\\\"") + "\"]]";
}

/// A parameter of the kind that \a pattern expects at \a position.
QString parameterFor(const QString &pattern, int position, bool ofSystem)
{
    const auto has = [&](const char *form) {
        return pattern.contains(
            QRegularExpression(QString(form).replace("@", "\\{" + QString::number(position))));
    };
    if (has("@.(variable|assigned|added|subtracted)"))
        return ofSystem ? R"([11,"n"])" : "[10,0]";
    if (has("^@\\} :="))
        return "[10,0]";
    if (has("@:"))
        return "[3,0]";
    if (has("<startSound[^>]*>@"))
        return R"([2,["Creak",false]])";
    if (has("<gotoLater>@"))
        return R"([6,"Hall"])";
    if (has("@.creatable|@\\}\\.|(prototype|target|with|to)=.@\\}|\\('@|<(forEach|pickAll|covers)[^>]*>@"))
        return "[4,0]";
    if (has("[^,&:=] @\\} \\{"))
        return "[8,2]";
    if (has("@.(key|heldKey)"))
        return "[9,65]";
    if (has("@.file"))
        return R"([12,"data.js"])";
    if (has("@.colour"))
        return "[0," + exp(-1, "System.rgb", "[0,1],[0,2],[0,3]") + "]";
    return has("@.(group|timer|literal)") ? R"([1,[2,"Extra"]])" : "[7,[0,1]]";
}

void addColumns()
{
    QTest::addColumn<QStringList>("events");
    QTest::addColumn<QString>("lines");
    QTest::addColumn<QString>("noted");
}

void row(const char *name, const QStringList &events, const char *lines, const char *noted)
{
    QTest::newRow(name) << events << QString(lines) << QString(noted);
}

QString notes(const QStringList &terms)
{
    QStringList actions;
    std::ranges::transform(terms, std::back_inserter(actions), note);
    return atStart(actions);
}

void playRow(Imported (*import)(const QString &events))
{
    QFETCH(QStringList, events);
    QFETCH(QString, lines);
    QFETCH(QString, noted);
    const StoryPtr story = load(import(events.join(u',')));
    QCOMPARE(findings(story->diagnostics), QString());
    Console console{Game(story)};
    QCOMPARE(transcript(console, lines), QString());
    QJsonObject variables = turnAsJson(console.game().world(), {})["variables"].toObject();
    for (const char *persistent : {"game.storage", "game.saves", "game.saveNews"})
        variables.remove(persistent);
    QCOMPARE(variables.keys(), QStringList({"2nd", "n"}));
    QCOMPARE(variables["2nd"].toString(), u'x' + noted);
}

Imported withDataFiles(const QString &events)
{
    const Imported story = importedWithInputs(
        events, {{"quiz.txt", "\xEF\xBB\xBFone\r\ntwo"},
                 {"level2.json", R"({"c2array":true,"size":[1,2,1],"data":[[[7],["é"]]]})"}});
    if (!story.unsupported.isEmpty())
        qFatal("%s is unsupported", qPrintable(story.unsupported.firstKey()));
    return story;
}

QString text(const char *content)
{
    return uR"([1,[2,"%1"]])"_s.arg(content);
}

QString number(double value)
{
    return u"[0,[1,%1]]"_s.arg(value);
}

QString noteText(const char *content)
{
    return note(uR"([2,"%1"])"_s.arg(content));
}

/// Notes \a content when \a condition holds.
QString when(const QString &condition, const char *content)
{
    return block({condition}, {noteText(content)});
}

QString onKey(char key, const QStringList &actions, const QStringList &children = {})
{
    return block({cnd(13, "Keyboard.OnKey", u"[9,%1]"_s.arg(int{key}))}, actions, children);
}

} // namespace

class EntriesTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data();
    void plays() { playRow(imported); }
    void collections_data();
    void collections() { playRow(imported); }
    void keysAndForms_data();
    void keysAndForms() { playRow(withDataFiles); }
    void dragsAndViews_data();
    void dragsAndViews() { playRow(withDataFiles); }
    void filesAndStorage_data();
    void filesAndStorage() { playRow(withDataFiles); }
    void everyPatternCompiles_data();
    void everyPatternCompiles();
};

void EntriesTest::plays_data()
{
    addColumns();
    const QString n = R"([23,"n"])";
    const QString uid = exp(0, "Sprite.UID");

    row("arithmetic",
        {notes({"[6,[4,[0,1],[0,2]],[5,[0,3],[5,[0,2],[1,0.5]]]]", "[7,[0,1],[0,0]]", "[8,[3,[0,7]],[0,3]]",
                "[9,[3,[0,2]],[0,2]]", "[9,[9,[0,2],[0,3]],[0,2]]", "[3,[0,-1]]"})},
        "", "4.5|Infinity|-1|4|64|1|");
    row("texts as operands",
        {notes({R"([4,[2,"a"],[2,"b"]])", R"([4,[0,1],[2,"2"]])", R"([3,[2,"it's \"x\""]])",
                R"([11,[2,"a"],[0,1]])"})},
        "", "a|1|it's \"x\"|a|");
    row("logic",
        {notes({"[10,[0,1],[0,2]]", "[11,[0,0],[0,3]]", R"([12,[0,1],[2,"1"]])", "[13,[0,1],[0,2]]",
                R"([14,[2,"2"],[2,"10"]])", "[15,[0,2],[0,2]]", "[16,[0,2],[10,[0,1],[0,1]]]",
                "[17,[0,1],[0,2]]", R"([18,[18,[0,0],[0,1],[0,0]],[2,"y"],[0,9]])"})},
        "", "1|1|0|1|0|1|1|0|9|");
    row("objects",
        {notes({exp(-1, "System.int", R"([2,"-2.5"])"), exp(0, "Sprite.X"),
                "[20,0,#Sprite.exps.X,false,[0,1]]", "[21,0,true,null,1]", "[21,9,false,[0,1],0]",
                exp(0, "Bullet.Speed"), exp(-1, "System.layoutwidth"), exp(1, "Text.Text")})},
        "", "-2|20|40|oak|7|0|400| a  ${b}\nc|");
    row("a press picks hidden instances too", {block({clickOnDoor()}, {note(exp(0, "Sprite.PickedCount"))})},
        "click at 30 5; wait 1; click at 55 5; wait 1; click at 90 5; wait 1", "2|1|");
    row("a button swallows the press",
        {block({cnd(3, "Touch.OnTouchStart")}, {note("[0,1]")}),
         block({cnd(6, "Button.OnClicked")}, {note("[0,2]")})},
        "click at 310 5; wait 1; click at 200 5; wait 1", "2|1|");
    row("a touch lasts a tick",
        {block({cnd(3, "Touch.IsTouchingObject", "[4,7]")}, {note(exp(3, "Touch.X"))})},
        "click at 9 250; wait 1", "9|");
    row("a wait keeps its picks",
        {block({clickOnDoor()}, {act(-1, "System.Wait", "[0,[1,0.5]]"), note(uid)},
               {block({}, {note("[0,0]")})})},
        "click at 55 5; wait 0.4; click at 5 5; wait 0.3", "2|0|");
    row("else and instance variables",
        {atStart(
            {}, {block({cnd(0, "Sprite.CompareInstanceVar", "[10,0],[8,4],[7,[0,9]]")}, {note("[0,1]")}),
                 block({cnd(-1, "System.Else"), inverted(cnd(0, "Sprite.IsVisible"))},
                       {act(9, "Sprite.AddInstanceVar", "[10,0],[7,[0,1]]"), note("[21,0,false,null,0]")})})},
        "", "8|");
    row("or",
        {atStart({}, {block({cnd(0, "Sprite.PickByUID", "[0,[0,2]]"),
                             cnd(0, "Sprite.CompareX", "[8,0],[0,[0,20]]")},
                            {note(exp(0, "Sprite.PickedCount"))}, {}, true)})},
        "", "2|");
    row("loops and locals",
        {atStart({}, {R"([1,"sum",0,10,false,false,1,false])",
                      block({cnd(-1, "System.For", R"([1,[2,"i"]],[0,[0,2]],[0,[0,1]])"),
                             cnd(-1, "System.ForEach", "[4,0]")},
                            {act(-1, "System.SubVar",
                                 R"([11,"SUM"],[7,)" + exp(-1, "System.loopindex", R"([2,"i"])") + "]"),
                             note(R"([23,"sum"])")})})},
        "", "8|6|5|4|");
    row("includes and groups",
        {R"([2,"Other",false])", R"([2,"other",false])",
         block({clickOnDoor()}, {act(-1, "System.SetGroupActive", R"([1,[2,"EXTRA"]],[3,2])"), note(n)})},
        "click at 5 5; wait 1; click at 5 5; wait 1", "2|2|");
    row("restarting resets groups, and keeps variables",
        {R"([2,"Other",false])",
         block({clickOnDoor()}, {act(-1, "System.SetGroupActive", R"([1,[2,"Extra"]],[3,0])"), note(n),
                                 act(-1, "System.RestartLayout")})},
        "click at 5 5; wait 0.05; click at 5 5; wait 0.05", "2|5|");
    row("a variable keeps its type",
        {atStart({act(-1, "System.SubVar", R"([11,"2nd"],[7,[0,1]])"),
                  act(-1, "System.AddVar", R"([11,"n"],[7,[2,"12 eggs"]])"), note(n)})},
        "", "12|");
    row("functions",
        {block(
             {cnd(4, "Function.OnFunction", R"([1,[2,"Twice"]])")},
             {act(4, "Function.SetReturnValue", "[7,[6,[0,2]," + exp(4, "Function.Param", "[0,0]") + "]]")}),
         atStart({act(4, "Function.CallFunction", R"([1,[2,"twice"]],[13,[7,[0,4]]])"),
                  note(exp(4, "Function.ReturnValue")), note(exp(4, "Function.Call", R"([2,"TWICE"])"))})},
        "", "8|0|");
    row("a layout starts afresh",
        {atStart({note(exp(0, "Sprite.Count"))}),
         block({clickOnDoor()}, {act(0, "Sprite.Destroy"), act(-1, "System.RestartLayout"),
                                 act(-1, "System.GoToLayout", R"([6,"The  End"])")})},
        "click at 5 5; wait 1", "2|2|");
    row("spawning",
        {block({clickOnDoor()},
               {act(0, "Sprite.Spawn", R"([4,1],[5,[2,"front"]],[7,[0,1]])"), note(exp(1, "Text.X")),
                note(exp(1, "Text.LayerNumber")), note(exp(1, "Text.UID"))})},
        "click at 55 5; wait 1", "60|1|50|");
    row("an animation ends",
        {block({clickOnDoor()}, {act(0, "Sprite.SetAnim", R"([1,[2,"open"]],[3,1])")}),
         block({cnd(0, "Sprite.OnAnimFinished", R"([1,[2,"Open"]])")}, {note(exp(0, "Sprite.Width"))})},
        "click at 5 5; wait 1", "20|");
    row("moving to an object, if there is one",
        {atStart({act(6, "Button.SetPosToObject", "[4,7],[7,[0,0]]"),
                  act(6, "Button.SetPosToObject", "[4,11],[7,[0,0]]"), note(exp(6, "Button.Y"))})},
        "", "200|");
    row("white space in a text",
        {notes({R"([2," a\r\n\n  b\t"])"}),
         atStart({act(1, "Text.SetText", R"([7,[10,[10,[2," $"],[2,"{a\r\n "]],[2," "]]])"),
                  note(exp(1, "Text.Text"))})},
        "", " a\r\n\n  b\t| ${a\r\n  |");
    row("a layout by its name",
        {atStart({act(-1, "System.GoToLayoutByName", R"([1,[2,"the  end"]])")}),
         block({cnd(-1, "System.OnLayoutEnd")}, {note(exp(-1, "System.layoutname"))})},
        "", "Hall|");
    row("a timer",
        {block({clickOnDoor()}, {act(0, "Timer.StartTimer", R"([0,[1,0.5]],[3,1],[1,[2,"t"]])")}),
         block({cnd(0, "Timer.OnTimer", R"([1,[2,"T"]])")}, {note(exp(0, "Timer.TotalTime", R"([2,"t"])"))})},
        "click at 5 5; wait 1.2", "0.5|1|");
    row("fading and flying off",
        {block({clickOnDoor()}, {act(0, "Fade.StartFade")}),
         atStart({}, {block({cnd(0, "Sprite.PickByUID", "[0,[0,2]]")},
                            {act(0, "Bullet.SetSpeed", "[0,[0,400]]")})}),
         block({cnd(0, "Sprite.OnDestroyed")}, {note(uid)})},
        "click at 5 5; wait 1.2", "1|2|");

    const QString width = exp(0, "Sprite.Width");
    const QString height = exp(0, "Sprite.Height");
    row("a parameter is read before its action",
        {atStart({act(0, "Sprite.SetSize", "[0," + height + "],[0," + width + "]"), note(width), note(height),
                  act(0, "Sprite.SetScale", "[0,[7," + width + ",[0,10]]]"), note(width), note(height)})},
        "", "20|40|80|40|");
    row("chance is drawn once",
        {atStart({act(9, "Sprite.SetScale", "[0," + exp(-1, "System.random", "[0,1],[0,9]") + "]"),
                  note("[7," + width + "," + height + "]")})},
        "", "2|");
    row("an image point by chance",
        {atStart({act(0, "Sprite.Spawn",
                      "[4,1],[5,[0,0]],[7," + exp(-1, "System.choose", R"([2,"Knob"],[2,"KNOB"])") + "]"),
                  note(exp(1, "Text.X"))})},
        "", "40|");
    row("a sine swings about its place",
        {atStart({act(0, "Sin.SetPeriod", "[0,[0,4]]"), act(0, "Sin.SetMagnitude", "[0,[0,10]]"),
                  act(0, "Sin.SetActive", "[3,1]")}),
         block({cnd(-1, "System.Every", "[0,[0,1]]")}, {note(exp(-1, "System.round", exp(0, "Sprite.X")))})},
        "wait 4", "30|20|10|20|");
}

void EntriesTest::collections_data()
{
    addColumns();
    const auto set = [](int x, int y, const QString &value) {
        return act(8, "Arr.SetXY", u"[0,[0,%1]],[0,[0,%2]],[7,%3]"_s.arg(x).arg(y).arg(value));
    };
    const auto at = [](const QString &place) { return note(exp(8, "Arr.At", place)); };
    const QString current = note(exp(8, "Arr.CurValue"));
    const QString columns = block({cnd(8, "Arr.ArrForEach", "[3,2]")}, {current});
    const QString cells = block({cnd(8, "Arr.ArrForEach", "[3,1]")}, {current});
    const QStringList filled{set(0, 0, "[0,10]"), set(1, 0, "[0,9]"), set(2, 0, "[0,10]"),
                             set(0, 1, R"([2,"a"])")};
    const auto after = [&](const QStringList &actions, const QString &loop) {
        return QStringList{atStart(filled + actions, {loop})};
    };

    row("cells keep their types",
        {atStart({set(0, 0, R"([2,"1"])"), set(1, 1, "[1,0.5]"), set(1, 1, "[1,1.5]"), set(3, 0, "[0,7]"),
                  note("[4," + exp(8, "Arr.At", "[0,0]") + ",[0,1]]"),
                  note("[4," + exp(8, "Arr.At", "[1,1.9],[0,1]") + ",[0,1]]"), at("[0,3]"), at("[0,-1]")})},
        "", "1|2.5|0|0|");
    row("sorting moves whole columns", after({act(8, "Arr.Sort", "[3,0]")}, cells), "", "9|0|10|a|10|0|");
    row("texts sort as texts",
        after({set(2, 0, R"([2,"1"])"), set(1, 0, R"([2,"b"])"), act(8, "Arr.Sort", "[3,0]")}, columns), "",
        "1|10|b|");
    row("reversing", after({act(8, "Arr.Reverse", "[3,0]")}, cells), "", "10|0|9|0|10|a|");
    row("deleting",
        after({act(8, "Arr.Delete", "[0,[1,1.5]],[3,0]"), act(8, "Arr.Delete", "[0,[0,2]],[3,0]")}, cells),
        "", "10|a|10|0|");
    row("inserting fills the column", after({act(8, "Arr.Insert", "[7,[0,5]],[0,[0,1]],[3,0]")}, cells), "",
        "10|a|5|5|9|0|10|0|");
    row("pushing and popping",
        after({act(8, "Arr.Pop", "[3,1],[3,0]"), act(8, "Arr.Push", "[3,0],[7,[0,1]],[3,0]"),
               act(8, "Arr.Push", "[3,1],[7,[0,2]],[3,0]"), note(exp(8, "Arr.Back")),
               act(8, "Arr.Pop", "[3,0],[3,0]")},
              columns),
        "", "1|2|9|10|");
    row("what no longer fits is gone",
        after({act(8, "Arr.SetSize", "[0,[0,2]],[0,[0,1]],[0,[0,1]]"),
               act(8, "Arr.SetSize", "[0,[0,3]],[0,[0,2]],[0,[0,1]]")},
              cells),
        "", "10|0|9|0|0|0|");
    row("an empty array", after({act(8, "Arr.SetSize", "[0,[0,0]],[0,[0,1]],[0,[0,1]]")}, cells), "", "");
    row("searching",
        after({note(exp(8, "Arr.IndexOf", "[0,10]")), note(exp(8, "Arr.LastIndexOf", "[0,10]")),
               note(exp(8, "Arr.IndexOf", R"([2,"9"])"))},
              block({cnd(8, "Arr.Contains", R"([7,[2,"a"]])"), inverted(cnd(8, "Arr.Contains", "[7,[0,3]]"))},
                    {note("[21,8,false,null,0]")})),
        "", "0|2|-1|4|");
    row("JSON",
        after({act(8, "Arr.JSONLoad",
                   jsonParameter("{'c2array':true,'size':[2,1,1],'data':[[['a  <']],[[3]]]}"))},
              cells),
        "", "a  <|3|");
    row("along Y",
        after({act(8, "Arr.Push", "[3,1],[7,[0,4]],[3,1]"), act(8, "Arr.Delete", "[0,[0,2]],[3,1]"),
               act(8, "Arr.Sort", "[3,1]"), act(8, "Arr.Reverse", "[3,1]"), note(exp(8, "Arr.Height"))},
              cells),
        "", "2|10|4|9|4|10|4|");
    row("along Z",
        {atStart({set(0, 0, "[0,1]"), act(8, "Arr.Insert", "[7,[0,5]],[0,[0,0]],[3,2]"),
                  act(8, "Arr.Sort", "[3,2]"), at("[0,0],[0,0],[0,0]"), at("[0,0],[0,0],[0,1]"),
                  act(8, "Arr.Pop", "[3,1],[3,2]"), at("[0,0]"), note(exp(8, "Arr.Depth"))})},
        "", "1|5|5|1|");
    row("its JSON reads back",
        after({act(12, "Dictionary.AddKey", R"([1,[2,"kept"]],[7,)" + exp(8, "Arr.AsJSON") + "]"),
               act(8, "Arr.Clear"), at("[0,0]"),
               act(8, "Arr.JSONLoad", "[1," + exp(12, "Dictionary.Get", R"([2,"kept"])") + "]"),
               note(exp(12, "Dictionary.AsJSON"))},
              cells),
        "", R"(0|{"kept":"[[10,\"a\"],[9,0],[10,0]]"}|10|a|9|0|10|0|)");
    row("fifty thousand cells are filled and sorted in one step",
        {atStart({act(8, "Arr.SetSize", "[0,[0,0]],[0,[0,1]],[0,[0,1]]")},
                 {block({cnd(-1, "System.Repeat", "[0,[0,50000]]")},
                        {act(8, "Arr.Push", "[3,0],[7,[3," + exp(-1, "System.loopindex") + "]],[3,0]")}),
                  block({}, {act(8, "Arr.Sort", "[3,0]"), note(exp(8, "Arr.Front")),
                             note(exp(8, "Arr.Width"))})})},
        "", "-49999|50000|");
    row("resetting the variables leaves an array alone",
        {atStart({set(0, 0, "[0,1]"), act(-1, "System.ResetGlobals"), at("[0,0]")})}, "", "1|");
    row("the game's own result is kept",
        {block({cnd(4, "Function.OnFunction", R"([1,[2,"f"]])")},
               {act(4, "Function.SetReturnValue", "[7,[0,6]]")}),
         atStart({act(4, "Function.CallFunction", R"([1,[2,"f"]],[13])"), set(0, 0, "[0,1]"), at("[0,0]"),
                  note(exp(4, "Function.ReturnValue"))})},
        "", "1|6|");

    const auto key = [](const char *action, const char *name, const char *value) {
        return act(12, action, uR"([1,[2,"%1"]],[7,%2])"_s.arg(name, value));
    };
    row("a dictionary",
        {atStart({key("Dictionary.AddKey", "a", "[0,1]"), key("Dictionary.AddKey", "A", R"([2,""])"),
                  key("Dictionary.AddKey", "c", "[0,3]"), key("Dictionary.SetKey", "a", "[0,2]"),
                  key("Dictionary.SetKey", "d", "[0,4]"), act(12, "Dictionary.DeleteKey", R"([1,[2,"c"]])"),
                  note(exp(12, "Dictionary.KeyCount"))},
                 {block({cnd(12, "Dictionary.ForEachKey")},
                        {note(exp(12, "Dictionary.CurrentKey")), note(exp(12, "Dictionary.CurrentValue"))}),
                  block({cnd(12, "Dictionary.CompareValue", R"([1,[2,"d"]],[8,0],[7,[0,0]])")},
                        {note("[0,9]")})})},
        "", "2|a|2|A||");
    row("only a global one outlasts its layout",
        {atStart({at("[0,0]"), note(exp(12, "Dictionary.Get", R"([2,"a"])"))}),
         block({clickOnDoor()}, {set(0, 0, "[0,1]"), key("Dictionary.AddKey", "a", "[0,1]"),
                                 act(-1, "System.RestartLayout")})},
        "click at 5 5; wait 1", "0|0|1|0|");
}

void EntriesTest::keysAndForms_data()
{
    addColumns();
    row("keys go down and come up",
        {onKey('A', {noteText("down")}), when(cnd(13, "Keyboard.OnKeyReleased", "[9,65]"), "up"),
         when(cnd(13, "Keyboard.OnKeyCode", "[0,[0,37]]"), "left"),
         when(cnd(13, "Keyboard.OnKeyCodeReleased", "[0,[0,37]]"), "off")},
        "key a down; key left; key a up", "down|left|off|up|");
    row("any key",
        {when(cnd(13, "Keyboard.OnAnyKey"), "down"), when(cnd(13, "Keyboard.OnAnyKeyReleased"), "up")},
        "key space", "down|up|");
    row("a key that is held",
        {when(cnd(13, "Keyboard.IsKeyDown", "[9,13]"), "held"),
         when(cnd(13, "Keyboard.IsKeyCodeDown", "[0,[0,32]]"), "space")},
        "wait 1; key enter down; wait 0.03; key enter up; wait 1; key space down; wait 0.02",
        "held|held|space|");
    const QString last = exp(13, "Keyboard.LastKeyCode");
    row("typing",
        {block({cnd(13, "Keyboard.OnAnyKey")},
               {note(last), note(exp(13, "Keyboard.StringFromKeyCode", last))})},
        "key q; key 7; key space", "81|Q|55|7|32|space|");

    const QString typed = block({cnd(14, "TextBox.OnTextChanged")}, {note(exp(14, "TextBox.Text"))});
    row("a text box",
        {typed, when(cnd(14, "TextBox.OnClicked"), "click"),
         block({cnd(14, "TextBox.OnTextChanged"), cnd(14, "TextBox.CompareText", text("ADA L") + ",[3,0]")},
               {noteText("same")})},
        "click at 5 160; wait 0.1; type Ada L", "click|Ada L|same|");
    row("its text is set",
        {atStart({note(exp(14, "TextBox.Text")), act(14, "TextBox.SetText", text("new")),
                  note(exp(14, "TextBox.Text"))})},
        "", "old|new|");
    row("one that is read-only or disabled asks nothing",
        {atStart({act(14, "TextBox.SetReadOnly", "[3,0]")}), when(cnd(14, "TextBox.OnClicked"), "click"),
         onKey('A', {act(14, "TextBox.SetReadOnly", "[3,1]"), act(14, "TextBox.SetEnabled", "[3,0]"),
                     act(14, "TextBox.SetPlaceholder", text("p")), note(R"([0,1])")})},
        "click at 5 160; wait 0.1; key a; click at 5 160; wait 0.1; key a", "click|1|1|");

    const QString selection = note(exp(15, "List.SelectedIndex")) + u',' + note(exp(15, "List.SelectedText"));
    row("a list",
        {block({cnd(15, "List.OnSelectionChanged")}, {selection},
               {when(cnd(15, "List.CompareSelection", "[8,0]," + number(2)), "2"),
                when(cnd(15, "List.CompareSelectedText", text("BLUE") + ",[3,0]"), "blue"),
                when(cnd(15, "List.CompareTextAt", number(0) + u',' + text("RED") + ",[3,1]"), "wrong")}),
         when(cnd(15, "List.OnClicked"), "click")},
        "click at 205 160; wait 0.1; choose blue; click at 205 160; wait 0.1; choose 3",
        "click|2|blue|2|blue|click|");
    row("its items change",
        {atStart({act(15, "List.Select", number(1)),
                  act(15, "List.AddItemAt", number(0) + u',' + text("black")), selection,
                  act(15, "List.Remove", number(1)),
                  act(15, "List.SetItemText", number(1) + u',' + text("lime")), selection,
                  note(exp(15, "List.ItemTextAt", "[0,2]")), note(exp(15, "List.ItemTextAt", "[0,3]")),
                  act(15, "List.Clear"), selection, note(exp(15, "List.SelectedCount")),
                  act(15, "List.AddItem", text("only")), selection, note(exp(15, "List.ItemCount"))})},
        "", "2|green|1|lime|blue||-1||0|0|only|1|");
    row("a long one has pages",
        {atStart({}, {block({cnd(-1, "System.Repeat", number(7))},
                            {act(15, "List.AddItem",
                                 "[1," + exp(-1, "System.str", exp(-1, "System.loopindex")) + "]")})}),
         block({cnd(15, "List.OnSelectionChanged")}, {selection}),
         onKey('A', {act(15, "List.SetEnabled", "[3,0]")})},
        "click at 205 160; wait 0.1; choose 9; choose 2; key a; click at 205 160; wait 0.1; key a", "9|6|");
}

void EntriesTest::dragsAndViews_data()
{
    addColumns();
    const auto place = [](int type) {
        return note(exp(type, "Sprite.X")) + u',' + note(exp(type, "Sprite.Y"));
    };
    row("a drag starts where the piece lay, and ends where it is dropped",
        {block({cnd(19, "DragnDrop.OnDragStart"), cnd(19, "DragnDrop.IsDragging")}, {place(19)}),
         block({cnd(19, "DragnDrop.OnDrop"), inverted(cnd(19, "DragnDrop.IsDragging"))}, {place(19)},
               {when(cnd(19, "Sprite.IsOverlapping", "[4,0]"), "on a door")})},
        "drag piece-11 to 10 5", "100|100|10|5|on a door|");
    row("a text is dragged too", {block({cnd(22, "DragnDrop.OnDrop")}, {note(exp(22, "Text.X"))})},
        "drag textWord-15 to 30 5", "30|");
    row("dragging is switched off",
        {onKey('A', {},
               {when(cnd(19, "DragnDrop.IsEnabled"), "on"),
                block({}, {act(19, "DragnDrop.SetEnabled", "[3,0]"), act(19, "DragnDrop.Drop")})})},
        "key a; key a", "on|");
    const QString pinned = note(exp(19, "Pin.PinnedUID"));
    row("a pinned thing moves along until it is unpinned",
        {atStart({pinned, act(19, "Pin.Pin", "[4,21],[3,1]"), pinned, act(21, "Sprite.SetX", number(260)),
                  act(21, "Sprite.SetAngle", number(90)), place(19)},
                 {when(cnd(19, "Pin.IsPinned"), "pinned"),
                  block({}, {act(19, "Pin.Unpin"), act(21, "Sprite.SetX", number(0)), place(19), pinned})})},
        "", "-1|13|110|100|pinned|110|100|-1|");
    row("or swings round",
        {atStart({act(19, "Pin.Pin", "[4,21],[3,0]"), act(21, "Sprite.SetAngle", number(90)), place(19),
                  note(exp(19, "Sprite.Angle"))})},
        "", "250|-50|90|");

    const QString view = note(exp(-1, "System.scrollx")) + u',' + note(exp(-1, "System.scrolly"));
    row("scrolling keeps to the layout",
        {atStart(
            {view, act(-1, "System.Scroll", number(500) + u',' + number(9000)), view,
             act(-1, "System.ScrollX", number(0)), act(-1, "System.ScrollY", number(200)), view,
             act(-1, "System.ScrollToObject", "[4,20]"), view, note(exp(-1, "System.viewportleft", "[0,0]")),
             note(exp(-1, "System.viewportright", "[0,0]")), note(exp(-1, "System.viewporttop", "[0,0]")),
             note(exp(-1, "System.viewportbottom", "[0,0]"))})},
        "", "200|150|500|450|200|200|350|150|150|550|0|300|");
    row("the pointer goes with the view, but not on a layer without parallax",
        {atStart({act(-1, "System.ScrollX", number(290))}, {when(cnd(0, "Sprite.IsOnScreen"), "door")}),
         block({cnd(3, "Touch.OnTouchObject", "[4,19]")},
               {note(exp(3, "Touch.X")), note(exp(3, "Touch.AbsoluteX"))}),
         when(cnd(3, "Touch.OnTouchObject", "[4,21]"), "fixed")},
        "click at 120 110; wait 0.1; click at 20 110; wait 0.1; click at 260 110; wait 0.1", "110|20|fixed|");
    row("an anchored thing keeps its place in the window",
        {atStart({act(-1, "System.Scroll", number(300) + u',' + number(250))}),
         onKey('A',
               {place(20), act(20, "Anchor.SetEnabled", "[3,0]"), act(-1, "System.ScrollX", number(0))})},
        "wait 0.1; key a; wait 0.1; key a", "450|100|450|100|");
    row("the view follows a thing",
        {atStart({act(20, "Anchor.SetEnabled", "[3,0]")}),
         onKey('A', {view, act(20, "scrollto.SetEnabled", "[3,1]")})},
        "wait 0.1; key a; wait 0.1; key a", "200|150|350|150|");
}

void EntriesTest::filesAndStorage_data()
{
    addColumns();
    const QString data = note(exp(16, "AJAX.LastData"));
    row("a file arrives a tick later",
        {atStart({act(16, "AJAX.RequestFile", text("Q") + R"(,[12,"Quiz.txt"])"), data}),
         block({cnd(16, "AJAX.OnComplete", text("q"))}, {data}),
         when(cnd(16, "AJAX.OnComplete", text("other")), "wrong"),
         block({cnd(16, "AJAX.OnAnyComplete")}, {note(exp(16, "AJAX.Tag"))})},
        "wait 0.1", "|one\ntwo|Q|");
    row("a computed name, and a missing file",
        {atStart({act(16, "AJAX.Request",
                      text("a") + R"(,[1,[10,[10,[2,"level"],[4,[23,"n"],[0,2]]],[2,".json"]]])"),
                  act(16, "AJAX.Request", text("b") + u',' + text("gone.txt?v=1"))}),
         block({cnd(16, "AJAX.OnComplete", text("a"))},
               {act(8, "Arr.JSONLoad", "[1," + exp(16, "AJAX.LastData") + "]"),
                note(exp(8, "Arr.At", "[0,0],[0,1]"))}),
         when(cnd(16, "AJAX.OnError", text("b")), "b failed"),
         when(cnd(16, "AJAX.OnAnyError"), "one failed")},
        "wait 0.1", "é|b failed|one failed|");

    const auto storage = [](const char *action, const QString &more = {}) {
        return act(17, "LocalStorage."_L1 + action, text("best") + more);
    };
    const auto on = [](const char *trigger) { return cnd(17, "LocalStorage."_L1 + trigger, text("best")); };
    const QString value = note(exp(17, "LocalStorage.ItemValue"));
    const QStringList listeners{atStart({storage("CheckItemExists")}),
                                when(on("OnItemMissing"), "missing"),
                                block({on("OnItemExists")}, {storage("GetItem")}),
                                block({on("OnItemGet")}, {value}),
                                onKey('A', {storage("SetItem", ",[7,[0,7]]")}),
                                onKey('R', {storage("RemoveItem")}),
                                onKey('C', {act(17, "LocalStorage.ClearStorage")})};
    row("nothing is stored at first", listeners, "wait 0.1", "missing|");
    row("the storage outlasts a new game", listeners, "key a; restart; wait 0.1", "7|");
    row("unless it is removed", listeners, "key a; key r; restart; wait 0.1", "missing|");
    row("or cleared", listeners, "key a; key c; restart; wait 0.1", "missing|");
    row("its other triggers",
        {atStart({storage("SetItem", ",[7,[0,1]]"), act(17, "LocalStorage.SetItem", text("b") + ",[7,[0,2]]"),
                  storage("GetItem")}),
         onKey('R', {storage("RemoveItem"), act(17, "LocalStorage.ClearStorage")}),
         when(on("OnItemSet"), "set"),
         block({cnd(17, "LocalStorage.OnAnyItemSet")}, {note(exp(17, "LocalStorage.Key"))}),
         when(cnd(17, "LocalStorage.OnAllSetsComplete"), "all set"),
         block({cnd(17, "LocalStorage.OnAnyItemGet"),
                cnd(17, "LocalStorage.CompareKey", "[8,0]," + text("best")),
                cnd(17, "LocalStorage.CompareValue", "[8,0],[7,[0,1]]")},
               {noteText("got")}),
         when(cnd(17, "LocalStorage.OnAllGetsComplete"), "all got"), when(on("OnItemRemoved"), "removed"),
         when(cnd(17, "LocalStorage.OnAnyItemRemoved"), "any"),
         when(cnd(17, "LocalStorage.OnCleared"), "cleared"), when(cnd(17, "LocalStorage.OnError"), "error")},
        "wait 0.1; key r; wait 0.1", "set|best|b|all set|got|all got|removed|any|cleared|");
    const QStringList older{atStart({note(exp(18, "WebStorage.LocalValue", R"([2,"k"])"))},
                                    {block({cnd(18, "WebStorage.LocalStorageEnabled"),
                                            cnd(18, "WebStorage.LocalStorageExists", text("k"))},
                                           {noteText("there")})}),
                            onKey('A', {act(18, "WebStorage.StoreLocal", text("k") + ",[7,[0,3]]")}),
                            onKey('R', {act(18, "WebStorage.RemoveLocal", text("k"))}),
                            onKey('C', {act(18, "WebStorage.ClearLocal")})};
    row("the older WebStorage", older, "key a; restart", "3|there|");
    row("which is removed", older, "key a; key r; restart", "|");
    row("and cleared", older, "key a; key c; restart", "|");

    const QStringList saves{onKey('S', {noteText("saving"), act(-1, "System.SaveState", text("slot"))}),
                            onKey('L', {act(-1, "System.LoadState", text("slot"))}),
                            onKey('N', {noteText("later")}),
                            when(cnd(-1, "System.OnSaveComplete"), "saved"),
                            when(cnd(-1, "System.OnLoadComplete"), "loaded"),
                            when(cnd(-1, "System.OnLoadFailed"), "failed")};
    row("an empty slot", saves, "key l; wait 0.1", "failed|");
    row("a save", saves, "key s; wait 0.1; key n", "saving|saved|later|");
    row("which loads, also in a new game", saves,
        "wait 0.1; key s; wait 0.1; key n; restart; key l; wait 0.1", "saving|loaded|");
    row("a save on the way out of a layout stays in it",
        {onKey('S', {act(-1, "System.SaveState", text("slot")),
                     act(-1, "System.GoToLayout", R"([6,"The  End"])")}),
         onKey('L', {act(-1, "System.LoadState", text("slot"))}),
         onKey('N', {note(exp(-1, "System.layoutname"))})},
        "wait 0.1; key s; wait 0.1; restart; key l; wait 0.1; key n", "Hall|");
}

void EntriesTest::everyPatternCompiles_data()
{
    QTest::addColumn<Role>("role");
    QTest::newRow("conditions") << Role::Condition;
    QTest::newRow("actions") << Role::Action;
    QTest::newRow("expressions") << Role::Expression;
}

void EntriesTest::everyPatternCompiles()
{
    QFETCH(Role, role);
    const QHash<QString, int> types{
        {"System", -1},       {"Text", 1},        {"Mouse", 2},        {"Touch", 3},        {"Function", 4},
        {"Audio", 5},         {"Button", 6},      {"progressbar", 10}, {"Spritefont2", 11}, {"Arr", 8},
        {"Dictionary", 12},   {"Keyboard", 13},   {"TextBox", 14},     {"List", 15},        {"AJAX", 16},
        {"LocalStorage", 17}, {"WebStorage", 18}, {"DragnDrop", 19},   {"Pin", 19},         {"Anchor", 20},
        {"scrollto", 20}};
    QStringList events{block({}, {})};
    for (const construct2::Translation &translation : translations(role)) {
        const QString pattern = translation.pattern;
        if (pattern.isEmpty())
            continue;
        for (const QString &name : QString(translation.names).replace("*", "Sprite").split(u' ')) {
            const int type = types.value(name.section(u'.', 0, 0));
            QStringList parameters;
            for (int position = 0; position < 10; ++position)
                parameters += parameterFor(pattern, position, type < 0);
            const QString first =
                pattern.contains("{0.timer}") || pattern.contains("{all.name}") ? R"([2,"a"])" : "[0,1]";
            const QString arguments =
                first + (name == "System.random" || name == "Arr.At" ? "" : ",[0,2],[0,3],[0,4]");
            if (role == Role::Condition)
                events += block({cnd(type, name, parameters.join(u','))}, {});
            else
                events += block({}, {role == Role::Action ? act(type, name, parameters.join(u','))
                                                          : note(exp(type, name, arguments))});
        }
    }
    const Imported story = importedWithInputs(events.join(u','));
    QCOMPARE(story.unsupported.keys().join(u' '), QString());
    QCOMPARE(findings(load(story)->diagnostics), QString());
}

QTEST_GUILESS_MAIN(EntriesTest)
#include "tst_entries.moc"

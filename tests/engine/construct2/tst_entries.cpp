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
    if (has("@.creatable|@\\}\\.|(prototype|target|with)=.@|\\('@|<(forEach|pickAll|covers)[^>]*>@"))
        return "[4,0]";
    if (has("[^,&:=] @\\} \\{"))
        return "[8,2]";
    if (has("@.cells"))
        return jsonParameter("{'c2array':true,'c2dictionary':true,'size':[0,1,1],'data':[]}");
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

void playRow()
{
    QFETCH(QStringList, events);
    QFETCH(QString, lines);
    QFETCH(QString, noted);
    const StoryPtr story = load(imported(events.join(u',')));
    QCOMPARE(findings(story->diagnostics), QString());
    Console console{Game(story)};
    QCOMPARE(transcript(console, lines), QString());
    const QJsonObject variables = turnAsJson(console.game().world(), {})["variables"].toObject();
    QCOMPARE(variables.keys(), QStringList({"2nd", "n"}));
    QCOMPARE(variables["2nd"].toString(), u'x' + noted);
}

} // namespace

class EntriesTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data();
    void plays() { playRow(); }
    void collections_data();
    void collections() { playRow(); }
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
    const QHash<QString, int> types{{"System", -1},      {"Text", 1},  {"Mouse", 2},      {"Touch", 3},
                                    {"Function", 4},     {"Audio", 5}, {"Button", 6},     {"progressbar", 10},
                                    {"Spritefont2", 11}, {"Arr", 8},   {"Dictionary", 12}};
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
            const QString arguments = first + (name == "System.random" ? "" : ",[0,2],[0,3],[0,4]");
            if (role == Role::Condition)
                events += block({cnd(type, name, parameters.join(u','))}, {});
            else
                events += block({}, {role == Role::Action ? act(type, name, parameters.join(u','))
                                                          : note(exp(type, name, arguments))});
        }
    }
    const Imported story = imported(events.join(u','));
    QCOMPARE(story.unsupported.keys().join(u' '), "Spritefont2.Glyphs");
    QCOMPARE(findings(load(story)->diagnostics), QString());
}

QTEST_GUILESS_MAIN(EntriesTest)
#include "tst_entries.moc"

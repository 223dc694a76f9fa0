#include "construct2/entries.h"
#include "construct2/importer.h"
#include "files/memoryfiles.h"
#include "game/turnreport.h"
#include "support/results.h"
#include "support/scratchfolder.h"
#include "support/smallexport.h"
#include "support/stories.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::construct2;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QString entry(const char *form, const char *part, int type, const QString &name, const QString &parameters)
{
    const QString owner = name.section(u'.', 0, 0);
    const bool ofBehaviour = QStringList{"Timer", "Fade", "Flash", "Bullet", "Rotate"}.contains(owner);
    const QString ref = (ofBehaviour ? "#behaviors." : "#") + owner + part + name.section(u'.', 1);
    return QString(form).arg(QString::number(type), ref, ofBehaviour ? '"' + owner + '"' : u"null"_s,
                             parameters);
}

QString cnd(int type, const QString &name, const QString &parameters = {})
{
    return entry("[%1,%2,%3,0,false,false,false,1,false,[%4]]", ".cnds.", type, name, parameters);
}

QString inverted(QString condition)
{
    return condition.replace(",0,false,false,", ",0,false,true,");
}

QString act(int type, const QString &name, const QString &parameters = {})
{
    return entry("[%1,%2,%3,1,false,[%4]]", ".acts.", type, name, parameters);
}

QString exp(int type, const QString &name, const QString &arguments = {})
{
    const QString term = entry("[22,%1,%3,%2,false,null,[%4]]", ".exps.", type, name, arguments);
    return type < 0 ? QString(term)
                          .replace("[22,-1,null,", "[19,")
                          .replace(QRegularExpression("^(.19,[^,]*),false,null"), "\\1")
                    : QString(term).replace(QRegularExpression("^.22,(\\d+),null"), "[20,\\1");
}

QString block(const QStringList &conditions, const QStringList &actions, const QStringList &children = {},
              bool any = false)
{
    return u"[0,null,%1,null,1,[%2],[%3],[%4]]"_s.arg(any ? "true" : "false", conditions.join(u','),
                                                      actions.join(u','), children.join(u','));
}

QString atStart(const QStringList &actions, const QStringList &children = {})
{
    return block({cnd(-1, "System.OnLayoutStart")}, actions, children);
}

/// Appends the value of \a term, and a bar, to the variable "2nd".
QString note(const QString &term)
{
    return act(-1, "System.AddVar", R"([11,"2nd"],[7,[10,[10,[2,""],)" + term + R"(],[2,"|"]]])");
}

QString clickOnDoor()
{
    return cnd(2, "Mouse.OnObjectClicked", "[3,0],[3,0],[4,0]");
}

Imported imported(const QString &events)
{
    const Result<Imported> result = importExport(MemoryFiles(smallExport(events)));
    if (!result)
        qFatal("%s", qPrintable(result.error()));
    return *result;
}

StoryPtr load(const Imported &story)
{
    return storyFrom(story.files["story.xml"], {story.files.keyValueBegin(), story.files.keyValueEnd()});
}

/// A parameter of the kind that \a pattern expects at \a position.
QString parameterFor(const QString &pattern, int position, bool ofSystem)
{
    const auto has = [&](const char *form) {
        return pattern.contains(
            QRegularExpression(QString(form).replace("@", "\\{" + QString::number(position))));
    };
    if (has("@[v=+-]"))
        return ofSystem ? R"([11,"n"])" : "[10,0]";
    if (has("^@\\} :="))
        return "[10,0]";
    if (has("@:"))
        return "[3,0]";
    if (has("<startSound[^>]*>@"))
        return R"([2,["Creak",false]])";
    if (has("<gotoLater>@"))
        return R"([6,"Hall"])";
    if (has("@o|@\\}\\.|(prototype|target|with)=.@|\\('@|<(forEach|pickAll|covers)[^>]*>@"))
        return "[4,0]";
    if (has("[^,&:=] @\\} \\{"))
        return "[8,2]";
    if (has("@c"))
        return "[0," + exp(-1, "System.rgb", "[0,1],[0,2],[0,3]") + "]";
    return has("@[gkl]") ? R"([1,[2,"Extra"]])" : "[7,[0,1]]";
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data();
    void plays();
    void everyPatternCompiles_data();
    void everyPatternCompiles();
    void showsTheLayout();
    void playsSounds();
    void marksWhatItLacks();
    void keepsFingersAndMouseApart();
    void countsEveryKind();
    void refuses_data();
    void refuses();
    void keepsFilesInside();
    void survivesDamage();
    void overwritesNothing();
};

void ImportTest::plays_data()
{
    QTest::addColumn<QStringList>("events");
    QTest::addColumn<QString>("lines");
    QTest::addColumn<QString>("noted");
    const auto row = [](const char *name, const QStringList &events, const char *lines, const char *noted) {
        QTest::newRow(name) << events << QString(lines) << QString(noted);
    };
    const auto notes = [](const QStringList &terms) {
        QStringList actions;
        std::ranges::transform(terms, std::back_inserter(actions), note);
        return atStart(actions);
    };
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
}

void ImportTest::plays()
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

void ImportTest::everyPatternCompiles_data()
{
    QTest::addColumn<Role>("role");
    QTest::newRow("conditions") << Role::Condition;
    QTest::newRow("actions") << Role::Action;
    QTest::newRow("expressions") << Role::Expression;
}

void ImportTest::everyPatternCompiles()
{
    QFETCH(Role, role);
    const QHash<QString, int> types{{"System", -1}, {"Text", 1},         {"Mouse", 2},
                                    {"Touch", 3},   {"Function", 4},     {"Audio", 5},
                                    {"Button", 6},  {"progressbar", 10}, {"Spritefont2", 11}};
    QStringList events{block({}, {})};
    for (const Translation &row : translations(role)) {
        const QString pattern = row.pattern;
        for (const QString &name : QString(row.names).replace("*", "Sprite").split(u' ')) {
            const int type = types.value(name.section(u'.', 0, 0));
            QStringList parameters;
            for (int position = 0; position < 10; ++position)
                parameters += parameterFor(pattern, position, type < 0);
            const QString first =
                pattern.contains("{0k}") || pattern.contains("{*q}") ? R"([2,"a"])" : "[0,1]";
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

void ImportTest::showsTheLayout()
{
    const Imported story = imported(block({clickOnDoor()}, {act(-1, "System.NextPrevLayout", "[3,0]")}));
    QCOMPARE(story.faults, QStringList());
    const QImage frame = QImage::fromData(story.files["pictures/door/open-1.png"]);
    QCOMPARE(frame.size(), QSize(20, 20));
    QCOMPARE(frame.pixelColor(0, 0), Qt::green);
    for (const char *look : {R"(colour="#010203")", R"(font="Arial")", R"(size="16")", R"(bold="1")"})
        QVERIFY2(story.files["story.xml"].contains(look), look);

    Console console{Game(load(story))};
    const QImage stage = Stage(console.game().loaded()->file.files).toImage(console.game().world());
    QCOMPARE(stage.pixelColor(2, 2), Qt::red);
    QCOMPARE(stage.pixelColor(50, 10), Qt::blue);
    QCOMPARE(stage.pixelColor(110, 290), Qt::green);
    QCOMPARE(turnAsJson(console.game().world(), {})["labels"], QJsonArray{" a  ${b}\nc"});
    transcript(console, "click at 5 5; wait 0.1");
    QCOMPARE(turnAsJson(console.game().world(), {})["locationName"], "The  End");
    QCOMPARE(turnAsJson(console.game().world(), {})["labels"], QJsonArray{"cab"});
}

void ImportTest::playsSounds()
{
    auto files =
        smallExport(atStart({act(5, "Audio.Play", R"([2,["Creak",false]],[3,0],[0,[0,0]],[1,[2,""]])"),
                             act(5, "Audio.Play", R"([2,["tune",true]],[3,1],[0,[3,[0,20]]],[1,[2,"m"]])")}));
    files["media/creak.ogg"] = "noise";
    const Result<Imported> story = importExport(MemoryFiles(files));
    VERIFY_SUCCEEDS(story);
    QCOMPARE(story->files["sounds/creak.ogg"], "noise");
    QVERIFY(story->faults.join(u' ').contains("media/tune.ogg"));
    const Console console{Game(load(*story))};
    QCOMPARE(console.opening().sounds(), QStringList{"sounds/creak.ogg"});
    QCOMPARE(console.game().world().loop(Scenery::Music)->volume, 0.1);
}

void ImportTest::marksWhatItLacks()
{
    const QString unknown = cnd(8, "Arr.CompareX", "[0," + exp(8, "Arr.Width") + "],[9,32]");
    const Imported story = imported(QStringList{
        block({inverted(unknown)}, {note("[0,1]")}),
        block({cnd(-1, "System.EveryTick"), unknown}, {note("[0,2]")}, {}, true),
        atStart({act(8, "Arr.JSONLoad", R"([12,"a.json"])"), note(exp(8, "Arr.Width")), note("[0,3]")})}
                                        .join(u','));
    const QMap<QString, int> expected{
        {"Arr.CompareX", 2}, {"Arr.JSONLoad", 1}, {"Arr.Width", 3}, {"Spritefont2.Glyphs", 1}};
    QCOMPARE(story.unsupported, expected);
    for (const auto &[name, uses] : expected.asKeyValueRange())
        QCOMPARE(story.files["story.xml"].count("unsupported: " + name.toUtf8()), uses);
    QCOMPARE(turnAsJson(Game(load(story)).world(), {})["variables"][u"2nd"], "x3|");
}

void ImportTest::keepsFingersAndMouseApart()
{
    const QString touch = cnd(3, "Touch.OnTouchObject", "[4,0]");
    auto files = smallExport(block({touch}, {note("[0,1]")}) + u','
                             + block({touch, clickOnDoor()}, {note("[0,2]")}, {}, true));
    files["data.js"].replace("null,[1]]", "null,[0]]");
    Console console{Game(load(importExport(MemoryFiles(files)).value()))};
    transcript(console, "click at 5 5; wait 1");
    QCOMPARE(turnAsJson(console.game().world(), {})["variables"][u"2nd"], "x2|");
}

void ImportTest::countsEveryKind()
{
    const QString parameters =
        R"([0,[0,1]],[1,[2,""]],[2,["a",true]],[3,0],[4,0],[5,[1,0.5]],[6,"Hall"],[7,[21,0,false,[3,[0,1]],0]],[8,0],[9,13],[10,0],[11,"n"],[12,"f"],[13,[7,[23,"n"]]])";
    const QJsonObject census = imported(block({inverted(cnd(8, "Arr.X"))}, {act(8, "Arr.Y", parameters)},
                                              {R"([2,"Other",false])"}, true))
                                   .census;
    QCOMPARE(
        QJsonDocument(census).toJson(QJsonDocument::Compact),
        R"({"actions":2,"blocks":3,"conditions":2,"expression_nodes":{"0":3,"1":1,"2":2,"21":1,"23":1,"3":1},"groups":1,"includes":1,"inverted_conditions":1,"or_blocks":1,)"
        R"("parameters":{"0":1,"1":2,"10":1,"11":2,"12":1,"13":1,"2":1,"3":1,"4":1,"5":1,"6":1,"7":3,"8":1,"9":1},"sheets":2,"variables":2})");
}

void ImportTest::refuses_data()
{
    using Contents = QHash<QString, QByteArray>;
    QTest::addColumn<Contents>("files");
    QTest::addColumn<QString>("words");
    const auto with = [](const char *path, const QByteArray &content) {
        Contents files = smallExport(block({}, {}));
        files[path] = content;
        files.removeIf([](const auto &file) { return file.value().isNull(); });
        return files;
    };
    QString nested = block({}, {});
    for (int depth = 0; depth < 100; ++depth)
        nested = block({}, {}, {nested});
    QTest::newRow("empty") << Contents() << "no data.js";
    QTest::newRow("Construct 3") << Contents{{"scripts/c3runtime.js", ""}} << "Construct 3";
    QTest::newRow("no runtime") << with("c2runtime.js", {}) << "neither a c2runtime.js";
    QTest::newRow("minified") << with("c2runtime.js", "function qc(){return[Z,Z.prototype.V.mp]};")
                              << "minified";
    QTest::newRow("cut runtime") << with("c2runtime.js",
                                         "cr.getObjectRefTable = function () { return [ cr.plu")
                                 << "cut short";
    QTest::newRow("other runtime") << with("c2runtime.js",
                                           "cr.getObjectRefTable=function(){return[cr.plugins_.Sprite]}")
                                   << "same export";
    QTest::newRow("no JSON") << with("data.js", "{\"project\": [") << "not valid JSON";
    QTest::newRow("other JSON") << with("data.js", "[]") << "holds no project";
    QTest::newRow("deep lists") << with("data.js", QByteArray(100'000, '[')) << "nested too deeply";
    QTest::newRow("deep events") << smallExport(nested) << "nested too deeply";
    QTest::newRow("no such type") << smallExport(block({}, {act(99, "Sprite.Destroy")}))
                                  << "project[6][0][1][2][6][0][0] must be a whole number from -1 to 11";
    QTest::newRow("no operand") << smallExport(block({}, {note("[4,[0,1]]")})) << "must be a list";
}

void ImportTest::refuses()
{
    using Contents = QHash<QString, QByteArray>;
    QFETCH(Contents, files);
    QFETCH(QString, words);
    VERIFY_FAILS(importExport(MemoryFiles(files)), words);
}

void ImportTest::keepsFilesInside()
{
    auto files = smallExport(block({}, {}));
    files["data.js"].replace("images/wall.png", "../wall.png").replace("\"Open\"", "\"../../Open\"");
    const Result<Imported> story = importExport(MemoryFiles(files));
    VERIFY_SUCCEEDS(story);
    QCOMPARE(story->faults.size(), 1);
    QVERIFY(!story->files.keys().join(u' ').contains(".."));
    QVERIFY(!story->files["story.xml"].contains("../wall"));
}

// Each number in turn becomes another. That is refused, or gives a story that plays.
void ImportTest::survivesDamage()
{
    auto files = smallExport(block(
        {clickOnDoor()}, {act(0, "Sprite.Spawn", "[4,1],[5,[0,0]],[7,[0,1]]"), note("[21,0,false,null,0]")}));
    const QByteArray sound = files["data.js"];
    for (qsizetype at = sound.indexOf("\"2nd\""); at < sound.size(); ++at) {
        if (!QChar::isDigit(sound[at]))
            continue;
        files["data.js"] = QByteArray(sound).replace(at, 1, "8");
        if (const Result<Imported> story = importExport(MemoryFiles(files)))
            QVERIFY(load(*story)->isPlayable());
    }
}

void ImportTest::overwritesNothing()
{
    const ScratchFolder scratch;
    const Imported story = imported(block({}, {}));
    VERIFY_SUCCEEDS(writeStory(story, scratch.path("new/story")));
    QVERIFY(storyAt(scratch.path("new/story"))->isPlayable());
    VERIFY_FAILS(writeStory(story, scratch.path("new")), u"exists already");
    VERIFY_FAILS(writeStory(story, scratch.write("file", "mine")), u"exists already");
}

QTEST_MAIN(ImportTest)
#include "tst_import.moc"

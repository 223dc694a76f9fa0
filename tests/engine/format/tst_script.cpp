#include "format/script/ogretree.h"
#include "format/write/scriptwriter.h"
#include "format/write/xmlwriter.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// \a files is main.story, and then any others, each after a line "== its path".
StoryPtr load(const QString &files)
{
    const QStringList parts = files.split(u"\n== "_s);
    QHash<QString, QByteArray> others;
    for (const QString &part : parts.sliced(1))
        others.insert(part.section(u'\n', 0, 0), part.section(u'\n', 1).toUtf8());
    return scriptFrom(parts.front().toUtf8(), others);
}

QString outline(const QJsonArray &nodes)
{
    QStringList parts;
    for (const auto &value : nodes) {
        const QJsonObject node = value.toObject();
        const QString type = node[u"type"].toString();
        const QString children = outline(node[u"children"].toArray());
        parts += (type == u"word" ? QString() : type + u'=') + node[u"token"].toString()
                 + (children.isEmpty() ? QString() : u'[' + children + u']');
    }
    return parts.join(u' ');
}

std::optional<QJsonArray> treeOf(const QByteArray &bytes)
{
    Sources sources;
    Diagnostics diagnostics(sources);
    return script::ogreTree(sources, sources.add(Source({}, {}, bytes)), diagnostics);
}

QString repeated(int count, const std::function<QString(int)> &line)
{
    QString text;
    for (int number = 0; number < count; ++number)
        text += line(number) + u'\n';
    return text;
}

void addColumns()
{
    QTest::addColumn<QString>("given");
    QTest::addColumn<QString>("expected");
}

void row(const char *name, const QString &given, const QString &expected)
{
    QTest::newRow(name) << given << expected;
}

} // namespace

class ScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void ogreQuirks_data();
    void ogreQuirks()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        const std::optional<QJsonArray> tree = treeOf(given.toUtf8());
        QCOMPARE(tree ? outline(*tree) : u"error"_s, expected);
    }

    void aQuoteHasItsClosingLine()
    {
        const QJsonArray tree = *treeOf("/* \r */ a \"\r\n\n\"");
        QCOMPARE(tree[0][u"line"].toInt(), 2);
        QCOMPARE(tree[0][u"children"][0][u"line"].toInt(), 4);
    }

    void treesAreOgresOwn()
    {
        SKIP_WITHOUT_SHARED();
        const QFileInfoList trees = QDir(sharedPath(u"ogre/scripts"_s)).entryInfoList({u"*.tree.json"_s});
        QVERIFY(!trees.isEmpty());
        for (const QFileInfo &tree : trees) {
            const QByteArray script = readFile(tree.filePath().remove(u".tree.json"_s));
            QVERIFY2(treeOf(script) == QJsonDocument::fromJson(readFile(tree.filePath())).array(),
                     qPrintable(tree.fileName()));
        }
    }

    void meaning_data();
    void meaning()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        const StoryPtr story = load(given);
        QVERIFY2(story->document.root.tag == Tag::Story, qPrintable(findings(story->diagnostics)));
        const Document &document = story->document;
        const Node &root = document.prototypeFiles.empty() ? document.root : document.prototypeFiles[0].root;
        const QString xml = writeXml(root, Tag::Unknown, {}).remove(u'\n');
        QVERIFY2(xml.contains(expected), qPrintable(xml));
    }

    void errors_data();
    void errors()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        const StoryPtr story = load(given);
        QVERIFY(hasErrors(story->diagnostics));
        QStringList found;
        for (const Diagnostic &diagnostic : story->diagnostics)
            found += diagnostic.toString();
        QVERIFY2(found.join(u'\n').contains(expected), qPrintable(found.join(u'\n').left(2000)));
    }

    void aDanglingBaseOrVariableDoesNotStopTheStory()
    {
        const StoryPtr story = load("set $greeting Hi\nlocation a : b { hitbox h x $x eventClick e\n"
                                    "event e { print $greting\ngoto c } }");
        QCOMPARE(findings(story->diagnostics),
                 u"2:14: error: there is no base 'b'\n"
                 "2:29: error: the variable '$x' is not set\n"
                 "3:17: error: the variable '$greting' is not set; did you mean '$greeting'?\n"
                 "4:6: error: there is no location 'c'"_s);
        Console console{Game(story)};
        QCOMPARE(transcript(console, u"click h"_s), u"$greting"_s);
    }

    void aCommentStaysWithItsLine()
    {
        const StoryPtr story =
            storyFrom("<story><events><e> <!-- on e -->\n<goto>a</goto> <!-- on a -->\r\n"
                      "<!-- on b -->\n<goto>b</goto><!-- on c --><goto>c</goto></e></events></story>");
        QCOMPARE(writeScript(story->document.root).simplified(),
                 u"// on e event e { // on a goto a // on b goto b // on c goto c }"_s);
    }

    void aScriptPlays();
    void writesAsAPersonWould();
};

#ifndef Q_MOC_RUN // It misreads raw strings.

void ScriptTest::ogreQuirks_data()
{
    addColumns();
    row("object", "m A : B { x 1 }", "m[A colon=[B] lbrace=[x[1]] rbrace=]");
    row("block on a later line", "m\n\n// c\n{\n}", "m[lbrace= rbrace=]");
    row("comments open only between words", "a b//c b/*c*/ /* \n */ d", "a[b//c b/*c*/ d]");
    row("punctuation begins a word", "a :B {b }//", "a[:B {b }//]");
    row("punctuation after a word", "a{b{}}c", "a[lbrace=[b[lbrace= rbrace=]] rbrace=] c");
    row("a trailing colon takes the next line", "a local://x\nb c", "a[local colon=[b c]]");
    row("variables", "a $a$b $ x$y", "a[variable=$a$b $ x$y]");
    row("backslashes", R"(a "\n \\q \\" \"")", R"(a[quote=\n \q " "])");
    row("a quoted base keeps its marks", R"(a : "b" { })", R"(a[colon=[quote="b"] lbrace= rbrace=])");
    row("short comment", "a /*/ b", "a[b]");
    row("a comment's last slash", "a /* */* b */ c /* *// d", "a[c]");
    row("unclosed comment", "a /* b", "a");
    row("last slash", "a /", "a");
    row("byte-order mark", u"\uFEFFa"_s, u"\uFEFFa"_s);
    row("import", "import * of \"f\" b", "import=import[* quote=f] b");
    row("strays", "\"q\" $v : a", "a");
    row("set without a variable", "set a 1", "error");
    row("set to a variable", "set $a $b", "error");
    row("a dropped brace", "{ a }", "error");
}

void ScriptTest::meaning_data()
{
    addColumns();
    row("containers are implied", "location a { event e { goto a }\nhitbox h x 1\nevent \"f g\" }",
        R"(<events><e><goto>a</goto></e><event id="f g"/></events><hitboxes><hitbox id="h" x="1"/></hitboxes>)");
    row("or written", "locations { location a }", R"(<story><locations><location id="a"/></locations>)");
    row("later wins", "location a { hitbox h x 1 { x 2 y 3\nname A\nname B } }",
        R"(<hitbox id="h" x="2" y="3"><name>B</name></hitbox>)");
    row("quirks as meant", u"\uFEFFabstract location b {name B}// c\rlocation a :\"b\"{/*/ */}"_s,
        R"(<location id="a" name="B">)");
    row("any space parts words", u"location\u00A0a\u3000name\u00A0\"A\u00A0B\"\u00A0{ }"_s,
        u"<location id=\"a\" name=\"A\u00A0B\"/>"_s);
    row("escapes", R"(event e { print "\\ \" \n \u{41} ${x} $y" })", R"(<print>\ " \n A ${x} $y</print>)");
    row("optional text", "event e { setMusic location a\nsetMusic location location a }",
        R"(<setMusic location="a"/><setMusic location="a">location</setMusic>)");
    row("set", "event e { set n \"n + 1\" }", R"(<set variable="n">n + 1</set>)");
    row("a key called key", "table t { row key Rusty }", R"(<row key="key">Rusty</row>)");
    row("a named slot", "sheet s { block { when { on verb use\non use } } }",
        R"(<on verb="use"/><on verb="use"/>)");
    row("poses", "character c { pose a\npose a picture a.svg }",
        R"(<character id="c" pose="a"><poses><pose id="a" picture="a.svg"/>)");
    row("prototype shorthands", "object o { equal\noncreate { }\nmethod rub { } }",
        R"(<strings><string id="equal"/></strings><scripts><script id="oncreate"/></scripts><methods><script id="rub"/>)");
    row("comments", "// a\nlocation l // b\n{\nname L /*c*/\n// d\n}",
        R"(<!-- a --><!-- b --><!-- c --><location id="l" name="L"><!-- d --></location>)");

    row("first base wins", "abstract x a { name A }\nabstract x b name B music m\nlocation l : a b",
        R"(<location id="l" name="A" music="m"/>)");
    row("a base further down passes on all", "location l : a\nabstract x a : b\nabstract x b { name B }",
        R"(<location id="l" name="B"/>)");
    row("children pair",
        "abstract location b { hitbox p\nhitbox q x 1 y 1\nhitbox r }\n"
        "location l : b { hitbox own\nhitbox q x 2 }",
        R"(<hitbox id="p"/><hitbox id="own"/><hitbox id="q" x="2" y="1"/><hitbox id="r"/>)");
    row("actions of the base come first",
        "abstract event b { print 1\nblock }\nevent e : b { print 2\nblock }",
        "<e><print>1</print><block/><print>2</print><block/></e>");
    row("a text replaces paragraphs",
        "abstract x b { description { p A } }\nlocation l : b { description B }",
        "<description>B</description>");
    row("patterns",
        "abstract x b { hitbox a1\nhitbox b1\nhitbox a2 }\n"
        "location l : b { hitbox a* x 1\nhitbox z* x 2\nhitbox \"*\" }",
        R"(<hitbox id="a1" x="1"/><hitbox id="b1"/><hitbox id="a2" x="1"/><hitbox id="*"/></hitboxes>)");

    row("the last value wins", "set $a 1\nlocation l name $a\nset $a \"2 3\"", R"(name="2 3")");
    row("a variable for a variable", "set $a $b\nset $b \"$c\"\nset $c \"$5\"\nlocation l name $a",
        R"(name="$5")");
    row("an enclosing variable beats the base's",
        "set $x 0\nset $y 0\nabstract hitbox b { set $x 1\nset $y 1\nx $x y $y }\nlocation l { hitbox h : "
        "b\nset $x 2 }",
        R"(x="2" y="1")");

    row("an import defines nothing",
        "import * from lib/a.story\nlocation l : b\n== lib/a.story\nimport c from c.story\nlocation b : c { "
        "}\n"
        "== lib/c.story\nset $n N\nlocation c { name $n }",
        R"(<locations><location id="l" name="N"/></locations>)");
    row("a base of the same name",
        "import * from a.story\nlocation l : l { }\n== a.story\nlocation l { name A }",
        R"(<location id="l" name="A"/>)");
    row("an include does, once",
        "config { title T }\nabstract x b { name B }\ninclude A.story\ninclude a.story\nlocation z\n"
        "== a.story\nconfig { author A }\nlocation a : b",
        R"(<title>T</title><author>A</author></config><locations><location id="a" name="B"/><location id="z"/>)");
    row("a prototype's file",
        "location l\n== objects/coin.story\nimport * from z.story\nobject : b { }\n== "
        "objects/z.story\nabstract object b { state n 1 }",
        R"(<object><states><state id="n" value="1"/></states></object>)");
    row("a script in XML",
        "location l\n== mobs/m.xml\n<mob><methods><script id='a'>print \"&lt;\"</script></methods></mob>",
        R"(<script id="a"><print>&lt;</print></script>)");
}

void ScriptTest::errors_data()
{
    addColumns();
    row("brace", "location a\n{\n  hitbox h\n  {\n    x 1\n}\n",
        "2:1: error: this '{' is never closed\n    by the indentation, the '{' on line 4 lacks its '}'");
    row("closing brace", "location a\r\n}", "2:1: error: this '}' closes nothing");
    row("quote", "location a name \"A\n", "1:17: error: this quote is never closed");
    row("quote before another", "location a name \"A\nlocation b name \"B\"",
        "1:17: error: this quote is never closed");
    row("quote inside", R"(location a name "A "B" C")",
        R"(1:20: error: a quote mark inside a text is written as \")");
    row("semicolon", R"(event e { print "a"; print "b" })", "1:20: error: a ';' ends no statement");
    row("lone semicolon", R"(event e { print "a" ; print "b" })", "1:21: error: a ';' ends no statement");
    row("comment", "location a /*/", "1:12: error: this '/*' is never closed");
    row("stray", "location a\n\"b\"", "2:1: error: a statement begins with a word, not with '\"b\"'");
    row("colon", "event e { print Note: }", "1:21: error: no base follows this ':'");
    row("insertion", "event e { print ${n} }", "1:17: error: a text with '${' needs quotes");
    row("import", "import * of a.story", "1:1: error: an import is written as");
    row("include", "include", "1:1: error: an include is written as");
    row("set", "set $a\n", "1:1: error: a variable is given its value as");
    row("abstract", "abstract door { }", "1:1: error: 'abstract' needs a kind and a name");
    row("XML", "<story/>", "1:1: error: this is XML");
    row("inner import", "location a { import * from b }",
        "1:14: error: imports and abstract objects can only");

    row("word", "location a { hitbox h { widht 1 } }",
        "1:25: error: unknown word 'widht' in 'hitbox'; did you mean 'width'?");
    row("if", R"(event e { if "n = 1" { endGame } })",
        "1:11: error: unknown word 'if' in 'event'; write a 'block', with");
    row("else", "event e { else { endGame } }",
        "1:11: error: 'else' cannot stand in 'event'; write a 'block', with");
    row("room", "room a", "1:1: error: unknown word 'room' in 'story'; did you mean 'location'?");
    row("item", "location a { item b }",
        "1:14: error: unknown word 'item' in 'location'; did you mean 'worlditem'?");
    row("misplaced", "goto a", "1:1: error: 'goto' cannot stand in 'story'");
    row("attribute", "location a musik m",
        "1:12: error: unknown attribute 'musik' of 'location'; did you mean 'music'?");
    row("spaces", "event e { print Hello there }",
        "1:23: error: unknown attribute 'there' of 'print'; a value with spaces needs quotes");
    row("value without its attribute", "event e { setPose d open }",
        "1:21: error: unknown attribute 'open' of 'setPose'; its attributes are: pose, location");
    row("speaker first", R"(event e { say d "Hello" })",
        "unknown attribute 'Hello' of 'say'; its attributes are: speaker, voice");
    row("value for no text", "config { heroSpeaks 1 }",
        "unknown attribute '1' of 'heroSpeaks'; its attributes are: speaker, ");
    row("guessed attribute", "character c { pose p loop 0 }",
        "unknown attribute 'loop' of 'pose'; its attributes are: picture, fps, repeat");
    row("attribute after a base", "abstract x b\nlocation a { worlditem one : b x 200 { } }",
        "2:32: error: 'x' is read as a base here; put attributes inside the braces");
    row("another element's attribute", "event e { print Hello eventClick x }",
        "1:23: error: unknown attribute 'eventClick' of 'print'");
    row("child among attributes", "location a { hitbox h x 1 name Door }",
        "1:27: error: 'name' needs a line of its own in 'hitbox'");
    row("attribute after a child", "location a { hitbox h { name Door x 1 } }",
        "1:35: error: 'x' needs a line of its own in 'hitbox'");
    row("two actions", "event e { print Hello endGame }",
        "1:23: error: 'endGame' needs a line of its own in 'event', or quotes if it is part of a value");
    row("two settings", "config { stageWidth 320 stageHeight 200 }\nlocation a",
        "1:25: error: 'stageHeight' needs a line of its own in 'config'");
    row("two variables", "event e { print \"${b}\" }\nvariable a 1 variable b 2\nlocation a",
        "2:14: error: 'variable' needs a line of its own in 'story'");
    row("bare text", "variable s a type text\nlocation l { event e { set s \"hello\" } }",
        R"(there is no variable 'hello'; a text needs quotes of its own, as in "'hello'")");
    row("curly quotes", "location a name “The Hall”",
        "1:22: error: a value with spaces stands in straight double quotes");
    row("a shell's comment", "# The hall", "1:1: error: a comment begins with '//'");
    row("value", "location a { music }", "1:14: error: 'music' lacks its value");
    row("block", "location a { music { } }",
        "1:14: error: 'music' is an attribute, and takes no block or base");

    row("base", "abstract x door\nlocation a : dor",
        "2:14: error: there is no base 'dor'; did you mean 'door'?");
    row("variable", "location a name $n", "1:17: error: the variable '$n' is not set");
    row("variable of a base", "abstract x b name $n\nlocation a : b { description D }",
        "1:19: error: the variable '$n' is not set for 'a'");
    row("file", "import * from a.story", "main.story:1:15: error: ");
    row("mistyped file", "include dors.story\n== doors.story\n",
        R"(The file "dors.story" does not exist. Did you mean "doors.story"?)");
    row("outside", "import * from ../a.story", "outside");
    row("imported XML", "include a.xml\n== a.xml\n<story/>", "1:9: error: 'a.xml' is XML");
    row("object", "import dor from a.story\n== a.story\nabstract x door",
        "1:8: error: 'a.story' has no object 'dor'; did you mean 'door'?");
    row("chain", "include a.story\n== a.story\n\ninclude b.story\n== b.story\nlocation l sheet s",
        "\n    imported from a.story:2:9\n    imported from main.story:1:9");

    row("circle of files", "include a.story\n== a.story\nimport * from main.story",
        "a.story:1:15: error: these files import each other in a circle: main.story → a.story → main.story");
    row("circle of bases", "abstract x a : b\nabstract x b : a\nlocation l : a",
        "2:16: error: these bases inherit from each other in a circle: a → b → a");
    row("circle of variables", "set $a $b\nset $b \"$a\"\nlocation l name $a",
        "3:17: error: these variables stand for each other in a circle: $a → $b → $a");
    row("deep blocks", u"block { "_s.repeated(100'000), "blocks are nested deeper than the limit of 200");
    row("deep bases",
        repeated(999, [](int n) { return u"abstract x b%1 : b%2"_s.arg(n).arg(n + 1); }) + "location l : b0",
        "blocks and bases are nested deeper than the limit of 200");
    row("deep variables",
        repeated(999, [](int n) { return u"set $v%1 $v%2"_s.arg(n).arg(n + 1); }) + "location l name $v0",
        "variables are nested deeper than the limit of 200");
    row("deep imports", repeated(99, [](int n) { return u"include %1.story\n== %1.story"_s.arg(n); }),
        "imports are nested deeper than the limit of 64");
    row("runaway",
        repeated(40, [](int n) { return u"abstract x b%1 : b%2 b%2"_s.arg(n).arg(n + 1); })
            + "abstract x b40 { print \"" + u"a"_s.repeated(20'000) + "\" }\nevent e : b0",
        "bases and variables expand past the limit of 500000 values");

    const QString method =
        "location l\n== objects/o.xml\n<object><methods><script id='a'>%1</script></methods></object>";
    row("in CDATA", method.arg("<![CDATA[\r\n  print \"a\\\\\"\r\n  require \"1 < nope\"]]>"),
        "objects/o.xml:3:16: error: ");
    row("after an entity", method.arg("print &quot;&lt;&quot;\nprint &quot;"),
        "objects/o.xml:2:7: error: this quote");
    row("text and elements", method.arg("print a<print/>"),
        "a script holds its actions as text or as elements");
    row("two prototypes", "location l\n== objects/o.story\nobject { }\nmob { }",
        "2:1: error: a prototype's file holds one 'object' or 'mob'");
}

void ScriptTest::aScriptPlays()
{
    const StoryPtr story = load(R"(
variable knocks 0
location hall
{
    hitbox door eventClick knock
    worlditem c prototype coin
    event knock
    {
        set knocks "knocks + 1"
        require "knocks > 1" falseMSG "Nobody."
        choices { choice "Hello?" then end { print "${knocks} knocks!" } }
    }
}
== objects/coin.story
object
{
    state rubs 0
    method rub
    {
        set rubs rubs+1
        print "Rub ${rubs}."
    }
})");
    QCOMPARE(findings(story->diagnostics), QString());
    Console console{Game(story)};
    const QString said = transcript(console, u"rub c; click door; click door; choose 1"_s);
    QVERIFY2(said.startsWith(u"Rub 1.|Nobody.|") && said.endsWith(u"2 knocks!"), qPrintable(said));
}

void ScriptTest::writesAsAPersonWould()
{
    const StoryPtr story =
        storyFrom(R"(<story><locations><!-- First. --><location id="hall" name="Hall" odd="1">
        <hitboxes><hitbox id="a b" x="1"><name>A</name><name>B</name></hitbox></hitboxes>
        <events><go><block><when><else/></when><do><say speaker="a b">One,
            "two".</say><shout>x</shout></do></block></go></events></location></locations></story>)");
    QCOMPARE(writeScript(story->document.root), QString(R"(// First.
// odd="1"
location hall
{
    name "Hall"

    hitbox "a b"
    {
        x 1
        name "A"
        // <name>B</name>
    }

    event go
    {
        block
        {
            when { else }
            do
            {
                say "One,
                    \"two\"." speaker "a b"
                // <shout>x</shout>
            }
        }
    }
}
)"));
}

#endif

QTEST_GUILESS_MAIN(ScriptTest)

#include "tst_script.moc"

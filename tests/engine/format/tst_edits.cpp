#include "format/edit/edit.h"
#include "format/edit/mentions.h"
#include "support/stories.h"

#include <QRegularExpression>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

using Change = std::function<Result<edit::Replacements>(const LoadedStory &, const Node &)>;

class EditsTest : public QObject
{
    Q_OBJECT

private slots:
    void edits_data();
    void edits();
};

namespace {

/// The last element whose id, or else whose name, is \a wanted.
const Node *find(const Node &node, const QString &wanted)
{
    const Node *found = (node.id().isBlank() ? node.name : node.id().value) == wanted ? &node : nullptr;
    for (const Node &child : node.children) {
        if (const Node *inner = find(child, wanted))
            found = inner;
    }
    return found;
}

Change setting(const std::vector<edit::Setting> &settings)
{
    return [=](const LoadedStory &story, const Node &node) {
        return edit::setAttributes(story.document, node, settings);
    };
}

Change unsetting(const QString &name)
{
    return [=](const LoadedStory &story, const Node &node) {
        return edit::removeAttribute(story.document, node, name);
    };
}

Change saying(const QString &text)
{
    return
        [=](const LoadedStory &story, const Node &node) { return edit::setText(story.document, node, text); };
}

Change adding(const Node &child, std::optional<int> position = {})
{
    return [=](const LoadedStory &story, const Node &node) {
        return edit::insertChild(story.document, node, child, position);
    };
}

Change renaming(const QString &name)
{
    return [=](const LoadedStory &story, const Node &node) {
        return edit::replaceName(story.document, edit::Mentions(story, node).inStory(), name);
    };
}

Result<edit::Replacements> removing(const LoadedStory &story, const Node &node)
{
    return edit::removeElement(story.document, node);
}

Result<edit::Replacements> raising(const LoadedStory &story, const Node &node)
{
    return edit::reorderElements(story.document, {&node, &node - 1});
}

/// In \a text, «old|new» marks what changes. With a \a refusal, nothing may.
void row(const char *name, const QString &text, const QString &target, const Change &change,
         const QString &refusal = {})
{
    static const QRegularExpression mark(u"«([^|]*)\\|([^»]*)»"_s);
    QTest::newRow(name) << QString(text).replace(mark, u"\\1"_s) << target << change
                        << (refusal.isEmpty() ? QString(text).replace(mark, u"\\2"_s) : refusal);
}

const Node hitbox{.tag = Tag::Hitbox, .attributes = {{u"id"_s, {}, {u"n"_s}}, {u"x"_s, {}, {u"1"_s}}}};
const Node print{.tag = Tag::Print, .text = {u"a<b"_s}};

void addXmlRows()
{
    const QString hall =
        "<story>\n  <locations>\n    <location id='l'>\n%1    </location>\n  </locations>\n</story>";
    row("XML: move", hall.arg("<hitboxes><hitbox id='h'  X = '«1|5»' y=\"2\"«| width=\"7\"» /></hitboxes>"),
        "h", setting({{"x", "5"}, {"y", "2"}, {"width", "7"}}));
    row("XML: escape", hall.arg("<labels><label id='h' font='«|&apos;\"&amp;»'/></labels>"), "h",
        setting({{"font", "'\"&"}}));
    row("XML: unset", hall.arg("<hitboxes><hitbox id='h'«\n x='1'|»/></hitboxes>"), "h", unsetting("x"));
    row("XML: text", hall.arg("<description>\n  «a <!-- c --> b|<!-- c -->&lt;»\n</description>"),
        "description", saying("<"));
    row("XML: first text", hall.arg("<description«/>|>a</description>»"), "description", saying("a"));
    row("XML: container",
        hall.arg("      <description/> <!-- c -->\n«|      <hitboxes>\n        <hitbox id=\"n\" x=\"1\"/>\n  "
                 "    </hitboxes>\n»      <events/>\n"),
        "l", adding(hitbox));
    row("XML: first child", hall.arg("<events>\n\t<e«/>|>\n\t  <print>a&lt;b</print>\n\t</e>»</events>"), "e",
        adding(print));
    row("XML: remove", hall.arg("<hitboxes>\n <!-- c -->\n« <hitbox id='h'/>\n|»</hitboxes>"), "h", removing);
    row("XML: raise", hall.arg("<events>\n «<a/>\n <!-- c -->\n <b/>|<!-- c -->\n <b/>\n <a/>»\n</events>"),
        "b", raising);
    row("XML: rename an event",
        hall.arg("<hitboxes><hitbox id='h' eventUse='«e|it&apos;s»'/></hitboxes><events><«e|event "
                 "id=\"it's\"»></«e|event»></events>"),
        "e", renaming("it's"));
    const QString uses = hall.arg("<worlditems><worlditem id='«k|%1»'/></worlditems><events><e><require>1 "
                                  "&lt; 2 and %2</require></e></events>");
    row("XML: rename in a literal", uses.arg("a&apos;&amp;", "has('«k|a''&amp;»')"), "k", renaming("a'&"));
    row("XML: no name for an expression", uses.arg("", "k.active"), "k", renaming("a b"),
        "'a b' cannot stand in the expression '1 < 2 and k.active'.");
    row("XML: entity",
        "<!DOCTYPE story [<!ENTITY l '<location id=\"l\"/>'>]><story><locations>&l;</locations></story>", "l",
        removing, "'location' comes from an XML entity. Change it in the text.");

    const QString method =
        "<story><variables><variable id='%1'/></variables><locations><location id='l'/></locations>"
        "<prototypes><object id='o'><methods><script "
        "id='m'>%2</script></methods></object></prototypes></story>";
    row("script in XML: add", method.arg("v", "\n  goto l\n«|  print \"a&lt;b\"\n»"), "m", adding(print));
    row("script in CDATA: add", method.arg("v", "<![CDATA[\n  goto l\n«|  print \"a<b\"\n»]]>"), "m",
        adding(print));
    row("script in XML: rename", method.arg("«v|w»", "set «v|w» «v+1|w+1»\nprint \"\\\\ &lt; ${«v|w»}\""),
        "v", renaming("w"));
}

void addScriptRows()
{
    const QString door = "abstract hitbox door\n{\n  y 40\n  name Door\n}\nset $x 3\nlocation l\n{\n%1}\n";
    row("move", door.arg("  hitbox h x «1|5» { y «2|6» } // c\n"), "h", setting({{"x", "5"}, {"y", "6"}}));
    row("override", door.arg("  hitbox h : door\n  {\n    x «$x|5» // c\n«|    y 6\n»    name A\n  }\n"), "h",
        setting({{"x", "5"}, {"y", "6"}}));
    row("a container that was left out",
        door.arg("  worlditem h\n  {\n«    pose a { count 2 }|    poses from s.png\n    {\n      pose a "
                 "count 2\n    }»\n  }\n"),
        "poses", setting({{"from", "s.png"}}));
    row("override in the head", door.arg("  hitbox h«| y 6» : door\n"), "h", setting({{"y", "6"}}));
    row("keep a variable", door.arg("  hitbox h { x $x«| y 6» }\n"), "h", setting({{"x", "3"}, {"y", "6"}}));
    row("override a text", door.arg("  hitbox h : door«|\n  {\n    name \"A \\\"B\\\"\"\n  }»\n"), "name",
        saying("A \"B\""));
    row("override a child",
        "abstract x b { hitbox h x 1 y 2 }\nlocation l : b\n{\n«|    hitbox h\n    {\n        x 5\n    }\n»}",
        "h", setting({{"x", "5"}}));
    row("unset", door.arg("  hitbox h« x 1|»\n  {\n«    x 2\n|»  }\n"), "h", unsetting("x"));
    row("unset what is inherited", door.arg("hitbox h : door\n"), "h", unsetting("y"),
        "'y' comes from a base. Give it another value here, or remove it there.");
    row("unset an id", door.arg(""), "l", unsetting("id"), "'location' needs its 'id'.");
    row("remove what is inherited", door.arg("hitbox h : door\n"), "name", removing,
        "This 'name' comes from a base. Change it there.");
    row("first text", "location l { event e { setMusic«| \"location\"» location l } }", "setMusic",
        saying("location"));
    row("add first", door.arg("  name L\n«|  hitbox n\n  {\n    x 1\n  }\n\n»  // c\n  hitbox h\n"), "l",
        adding(hitbox, 0));
    row("add in one line", "location l { event e { goto l« |\n    print \"a<b\"\n»} }", "e", adding(print));
    row("add what cannot stand there", door.arg(""), "l", adding(print),
        "'print' cannot stand in 'location'.");
    row("remove", door.arg("  name L\n«\n  hitbox h\n  {\n  }\n|»"), "h", removing);
    row("raise", door.arg("  «hitbox a // c|hitbox b»\n  name L\n  «hitbox b|hitbox a // c»\n"), "b",
        raising);
    row("rename",
        "set $k «k|\"a: b\"»\nlocation l { worlditem «k|\"a: b\"»\nevent e { destroy $k\nrequire "
        "«has('k')|\"has('a: b')\"» } }",
        "k", renaming("a: b"));
}

} // namespace

void EditsTest::edits_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("target");
    QTest::addColumn<Change>("change");
    QTest::addColumn<QString>("expected");
    addXmlRows();
    addScriptRows();
}

void EditsTest::edits()
{
    QFETCH(QString, text);
    QFETCH(QString, target);
    QFETCH(Change, change);
    QFETCH(QString, expected);
    for (const QString &lineEnd : {u"\n"_s, u"\r\n"_s}) {
        const QString source = QString(text).replace(u'\n', lineEnd);
        const StoryPtr story =
            text.startsWith(u'<') ? storyFrom(source.toUtf8()) : scriptFrom(source.toUtf8());
        const Node *node = find(story->document.root, target);
        QVERIFY2(node, qPrintable(findings(story->diagnostics)));
        const Result<edit::Replacements> replacements = change(*story, *node);
        QCOMPARE(replacements ? edit::applied(story->document.sources, 0, *replacements)
                              : replacements.error(),
                 QString(expected).replace(u'\n', text.contains(u'\n') ? lineEnd : u"\n"_s));
    }
}

QTEST_GUILESS_MAIN(EditsTest)

#include "tst_edits.moc"

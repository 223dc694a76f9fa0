#include "console/turnreport.h"
#include "format/edit/edit.h"
#include "format/write/conversion.h"
#include "format/write/xmlwriter.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <rapidcheck.h>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

int below(std::size_t bound)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(bound)));
}

template <typename List>
auto anyOf(const List &list)
{
    return list[below(list.size())];
}

QString anyWord(const char *words)
{
    return anyOf(QString::fromUtf8(words).split(u'|'));
}

/// Each kind of element takes its ids from these in turn, so that most references find something.
const QStringList ids{u"a"_s, u"key"_s, u"x"_s, u"old: \"door\" {1}"_s, u"$é*"_s};

QString awkwardText()
{
    QString text = u"T"_s;
    for (int pieces = below(5); pieces > 0; --pieces)
        text += anyWord(
            "\"|\\|\\\"|\\u{41}|$|$a|$${|${a}|${'  }'}|:|{|}|\n|\n\n  |\r|\t| |//|/*|*/|<|&|]]>|--|'|é|😀");
    return text;
}

QString valueFor(const ValueSpec &spec)
{
    switch (spec.kind) {
    case ValueKind::Prose:
    case ValueKind::Plain:
        return below(4) == 0 ? anyWord("1|value|type|$a") : awkwardText();
    case ValueKind::Number:
        return anyWord("0|1|2.5|40");
    case ValueKind::Flag:
        return anyWord("1|1|1|0");
    case ValueKind::Colour:
        return u"#fc0"_s;
    case ValueKind::Word:
        return anyOf(spec.words);
    case ValueKind::Points:
        return u"0,0 80,0 40,60"_s;
    case ValueKind::Expression:
        return anyWord("1|x|a + 1|a < 2 ? 1 : 0|has(\"key\")|len('a  \\')|1 /\n 2");
    case ValueKind::Picture:
    case ValueKind::Sound:
        return anyWord("art\\new.svg|my file.wav|location");
    case ValueKind::Verb:
        return anyWord("use|click|enter");
    default:
        return ids[below(below(ids.size()) + 1)];
    }
}

/// An element with whatever the vocabulary allows in it.
Node randomElement(Tag tag, int number, int depth)
{
    const ElementSpec &spec = specOf(tag);
    Node node{.tag = tag};
    for (const AttributeSpec &attribute : spec.attributes) {
        if (attribute.value.kind == ValueKind::Id)
            node.attributes.push_back({attribute.name, {}, {ids[number % ids.size()]}});
        else if (attribute.value.required || below(attribute.value.kind == ValueKind::Event ? 2 : 4) == 0)
            node.attributes.push_back({attribute.name, {}, {valueFor(attribute.value)}});
    }
    if (spec.text.kind != ValueKind::None && tag != Tag::Script && (spec.text.required || below(4) > 0))
        node.text.value = tag == Tag::StartLocation ? ids.front() : valueFor(spec.text);
    if (below(20) == 0)
        node.commentsBefore += u" note "_s + awkwardText();
    if (spec.children.empty() || depth == 0)
        return node;

    const bool isList = spec.is(ElementSpec::Container) || spec.allows(Tag::Block) || tag == Tag::When;
    if (isList) {
        for (int child = 0, count = 1 + below(3); child < count; ++child) {
            const bool nests = spec.allows(Tag::Block) && below(6) == 0;
            if (const Tag kind = nests ? Tag::Block : anyOf(spec.children);
                !specOf(kind).is(ElementSpec::Single))
                node.children.push_back(randomElement(kind, child, depth - 1));
        }
    }
    for (const Tag child : spec.children) {
        const bool isWanted =
            isList ? specOf(child).is(ElementSpec::Single) : child == Tag::Locations || below(3) > 0;
        if (isWanted && !node.child(child))
            node.children.push_back(randomElement(child, 0, depth - 1));
    }
    // An endless loop would spend a step's whole budget in every turn.
    if (node.child(Tag::While))
        node.children.push_back({.tag = Tag::Require, .text = {u"0"_s}});
    if (const Node *conditions = node.child(Tag::When); conditions && conditions->child(Tag::While))
        node.attributes.clear();
    return node;
}

void collect(Node &node, std::vector<Node *> &nodes)
{
    nodes.push_back(&node);
    for (Node &child : node.children)
        collect(child, nodes);
}

std::vector<Node *> nodesOf(Node &root)
{
    std::vector<Node *> nodes;
    collect(root, nodes);
    return nodes;
}

StoryPtr load(const QString &text)
{
    return text.startsWith(u'<') ? storyFrom(text.toUtf8()) : scriptFrom(text.toUtf8());
}

StoryPtr converted(const StoryPtr &story, const QString &name)
{
    const Result<QString> text = convertStory(story->file, name);
    if (!text)
        RC_FAIL(text.error().toStdString());
    return load(*text);
}

std::string textOf(const StoryPtr &story)
{
    return story->document.sources[0].text().toStdString();
}

/// All that the terminal would show, and the compiler's messages without their lines.
std::string played(const StoryPtr &story, const QStringList &commands)
{
    static const QRegularExpression line(uR"(line \d+|(story\.xml|main\.story)[:\d]*)"_s);
    QStringList shown;
    for (const Diagnostic &diagnostic : story->diagnostics)
        shown += QString(diagnostic.message).remove(line).simplified().toLower();
    shown.sort();
    Console console{Game(story)};
    for (const QString &command : commands) {
        const Turn turn = console.enter(command);
        shown +=
            QString::fromUtf8(QJsonDocument(turnAsJson(console.game().world(), turn)).toJson()).remove(line);
    }
    return shown.join(u'\n').toStdString();
}

/// Makes one change to \a model, which is a copy of the document's tree, and gives the edit for the same.
Result<edit::Replacements> randomEdit(const Document &document, Node &model)
{
    Node *parent = &model;
    const Node *original = &document.root;
    int position = 0;
    for (;; parent = &parent->children[position]) {
        position = below(parent->children.size());
        original = &original->children[position];
        if (original->children.empty() || below(4) == 0)
            break;
    }
    Node &node = parent->children[position];
    const ElementSpec &spec = specOf(node.tag);
    const int kind = below(6);
    if (kind < 2 && !spec.attributes.empty()) {
        const AttributeSpec attribute = anyOf(spec.attributes);
        RC_PRE(kind == 0 || !(attribute.value.required || attribute.name == "id"_L1));
        std::erase_if(node.attributes, [&](const Attribute &old) { return old.name == attribute.name; });
        if (kind == 1)
            return edit::removeAttribute(document, *original, attribute.name);
        node.attributes.push_back({attribute.name, {}, {valueFor(attribute.value), {0}}});
        return edit::setAttribute(document, *original, attribute.name, node.attributes.back().value.value);
    }
    if (kind == 2 && spec.text.kind != ValueKind::None && node.tag != Tag::Script) {
        node.text.value = valueFor(spec.text);
        return edit::setText(document, *original, node.text.value);
    }
    if (kind == 3 && (spec.is(ElementSpec::Container) || spec.allows(Tag::Goto))) {
        const Node child = randomElement(anyOf(spec.children), 3, 2);
        const int at = below(node.children.size() + 1);
        Node &added = *node.children.insert(node.children.begin() + at, child);
        for (Node *part : nodesOf(added)) {
            for (Attribute &attribute : part->attributes)
                attribute.value.span = {0};
        }
        return edit::insertChild(document, *original, child, at);
    }
    if (kind == 4 && position > 0
        && (specOf(parent->tag).is(ElementSpec::Container) || spec.is(ElementSpec::Action))) {
        std::swap(node, parent->children[position - 1]);
        return edit::reorderElements(document, {original, original - 1});
    }
    parent->children.erase(parent->children.begin() + position);
    return edit::removeElement(document, *original);
}

} // namespace

class RandomStoriesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1887 max_success=100 noshrink=1");
    }

    void playTheSameInBothSyntaxes()
    {
        std::set<Tag> used;
        int storiesThatSpoke = 0;
        QVERIFY(rc::check([&] {
            Node tree = randomElement(Tag::Story, 0, 8);
            for (const Node *node : nodesOf(tree))
                used.insert(node->tag);
            QStringList commands;
            while (commands.size() < 20)
                commands += below(6) == 0 ? anyWord("choose 1|wait 0.1")
                                          : anyWord("click |look |use |take |talk ") + anyWord("a|key|x");

            const StoryPtr original = load(writeXml(tree));
            const StoryPtr script = converted(original, u"main.story"_s);
            const StoryPtr back = converted(script, u"story.xml"_s);
            RC_LOG() << textOf(script);
            RC_ASSERT(original->isPlayable());
            const std::string expected = played(original, commands);
            RC_ASSERT(played(script, commands) == expected);
            RC_ASSERT(played(back, commands) == expected);
            RC_ASSERT(writeXml(back->document.root).count(u"note T") == writeXml(tree).count(u"note T"));
            storiesThatSpoke += expected.find("\"messages\": [\n        \"T") != std::string::npos ? 1 : 0;
        }));
        QVERIFY(storiesThatSpoke > 50);
        for (const ElementSpec &spec : vocabulary())
            QVERIFY2(used.contains(spec.tag), spec.name.data());
    }

    void anEditChangesTheTextAsItWouldTheTree()
    {
        QVERIFY(rc::check([] {
            StoryPtr story = load(writeXml(randomElement(Tag::Story, 0, 6)));
            if (below(3) > 0)
                story = converted(story, u"main.story"_s);
            for (int round = 0; round < 5 && !story->document.root.children.empty(); ++round) {
                Node model = story->document.root;
                const Result<edit::Replacements> replacements = randomEdit(story->document, model);
                if (!replacements)
                    RC_FAIL(replacements.error().toStdString());
                const StoryPtr edited = load(edit::applied(story->document.sources, 0, *replacements));
                if (const Node *changed = firstDifference(model, edited->document.root))
                    RC_FAIL(textOf(edited) + "\nlacks\n" + writeXml(*changed).toStdString());
                story = edited;
            }
        }));
    }
};

QTEST_GUILESS_MAIN(RandomStoriesTest)

#include "tst_randomstories.moc"

#include "construct2/events/sheets.h"

#include "construct2/events/entrytranslator.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

using Scope = QHash<QString, const Event *>;

QString flagText(bool set)
{
    return set ? u"1"_s : QString();
}

/// Adds the variables of \a events to \a scope. If two share a name, the first wins. A name with a dot is
/// skipped, because it would be read as a thing's state.
void declare(Scope &scope, const std::vector<Event> &events)
{
    for (const Event &event : events) {
        const QString key = event.name.toCaseFolded();
        if (event.kind == Event::Kind::Variable && !key.trimmed().isEmpty() && !key.contains(u'.')
            && !scope.contains(key))
            scope.insert(key, &event);
    }
}

bool isLoop(const Node &node)
{
    return specOf(node.tag).is(ElementSpec::Loop);
}

/// Appends \a nodes to \a parent. The comments that were waiting at the end of \a parent go before the first
/// of them.
void addAfterMarks(Node &parent, Nodes nodes)
{
    if (!nodes.empty())
        nodes.front().commentsBefore =
            std::exchange(parent.commentsInside, {}) + nodes.front().commentsBefore;
    append(parent.children, std::move(nodes));
}

class SheetWriter
{
public:
    explicit SheetWriter(Conversion &conversion)
        : m_conversion(conversion)
        , m_translator(conversion)
    {}

    [[nodiscard]] Nodes write();

private:
    void addEvents(Node &parent, const std::vector<Event> &events);
    void addSubEvents(Node &parent, const Event &event);
    [[nodiscard]] Node group(const Event &event);
    [[nodiscard]] Node block(const Event &event, std::span<const Entry> conditions, bool followsBlock);
    void addConditions(Node &block, std::span<const Entry> conditions, bool any, bool followsBlock);

    Conversion &m_conversion;
    EntryTranslator m_translator;
};

Nodes SheetWriter::write()
{
    Scope &globals = m_translator.scopes.emplace_back();
    for (const EventSheet &sheet : m_conversion.project.sheets)
        declare(globals, sheet.events);
    Nodes sheets;
    for (const EventSheet &sheet : m_conversion.project.sheets) {
        sheets.push_back(element(Tag::Sheet, {{u"id", m_conversion.catalogue.idOf(&sheet)}}));
        addEvents(sheets.back(), sheet.events);
    }
    return sheets;
}

void SheetWriter::addEvents(Node &parent, const std::vector<Event> &events)
{
    bool followsBlock = false;
    for (const Event &event : events) {
        Nodes nodes;
        if (event.kind == Event::Kind::Include) {
            if (const QString id = m_conversion.catalogue.sheet(event.name); !id.isEmpty())
                nodes.push_back(textElement(Tag::Include, id));
            else
                parent.commentsInside += m_conversion.lacks(u"System.IncludeOfNoSheet"_s);
        } else if (event.kind != Event::Kind::Variable) {
            nodes.push_back(event.kind == Event::Kind::Group ? group(event)
                                                             : block(event, event.conditions, followsBlock));
            followsBlock = true;
        } else if (m_translator.scopes.back().value(event.name.toCaseFolded()) == &event) {
            nodes.push_back(
                element(Tag::Variable, {{u"id", event.name},
                                        {u"type", event.initial.isText() ? u"text"_s : QString()},
                                        {u"value", QString::fromStdString(event.initial.toText())},
                                        {u"static", flagText(event.isStatic && parent.tag != Tag::Sheet)},
                                        {u"constant", flagText(event.isConstant)}}));
        } else {
            parent.commentsInside += m_conversion.lacks(u"System.VariableWithoutOwnName"_s);
        }
        addAfterMarks(parent, std::move(nodes));
    }
}

void SheetWriter::addSubEvents(Node &parent, const Event &event)
{
    declare(m_translator.scopes.emplace_back(), event.children);
    addEvents(parent, event.children);
    m_translator.scopes.pop_back();
}

// A group's first condition is the test that it is active, which a story's group makes by itself.
Node SheetWriter::group(const Event &event)
{
    Node node = element(Tag::Group, {{u"id", m_conversion.catalogue.idOf(&event)},
                                     {u"active", event.isActive ? QString() : u"0"_s}});
    const bool isGated =
        !event.conditions.empty() && event.conditions.front().name == u"System.IsGroupActive";
    const auto others = std::span(event.conditions).subspan(isGated ? 1 : 0);
    if (others.empty() && event.actions.empty())
        addSubEvents(node, event);
    else
        node.children.push_back(block(event, others, false));
    return node;
}

Node SheetWriter::block(const Event &event, std::span<const Entry> conditions, bool followsBlock)
{
    Node node = element(Tag::Block);
    addConditions(node, conditions, event.isOr && conditions.size() > 1, followsBlock);
    Node actions = element(Tag::Do);
    for (const Entry &action : event.actions) {
        auto [nodes, marks] = m_translator.translate(action, Role::Action);
        actions.commentsInside += marks;
        addAfterMarks(actions, std::move(nodes));
    }
    if (!actions.children.empty() || !actions.commentsInside.isEmpty())
        node.children.push_back(std::move(actions));
    addSubEvents(node, event);
    return node;
}

void SheetWriter::addConditions(Node &block, std::span<const Entry> conditions, bool any, bool followsBlock)
{
    Nodes when;
    bool canRun = true;
    for (const Entry &condition : conditions) {
        if (condition.name == u"System.EveryTick" && !condition.inverted && !any)
            continue;
        auto [nodes, marks] = m_translator.translate(condition, Role::Condition);
        const bool strayElse =
            !nodes.empty() && nodes.front().tag == Tag::Else && (!when.empty() || !followsBlock);
        if (strayElse || (any && (nodes.size() > 1 || std::ranges::any_of(nodes, isLoop))))
            marks += m_conversion.lacks(condition.name);
        if (!marks.isEmpty()) {
            canRun = false;
            nodes = {textElement(Tag::Require, u"0"_s)};
            nodes.front().commentsBefore = marks;
        }
        for (const Node &node : nodes) {
            if (node.tag == Tag::On)
                m_conversion.awaited.insert(node.attribute(u"name").value);
        }
        append(when, std::move(nodes));
    }
    setAttribute(block, u"any", flagText(any && canRun));
    addContainer(block, Tag::When, std::move(when));
}

} // namespace

Nodes writeSheets(Conversion &conversion)
{
    return SheetWriter(conversion).write();
}

} // namespace latchkey::construct2

#include "format/script/scriptreader.h"

#include "format/script/variables.h"
#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using namespace script;

namespace {

/// The child of \a parent that takes \a member, which implies it.
Node &containerFor(const Draft &member, Node &parent)
{
    const auto last = std::find_if(parent.children.rbegin(), parent.children.rend(),
                                   [&](const Node &child) { return child.tag == member.container; });
    const bool mustBeOne = specOf(member.container).is(ElementSpec::Single);
    const Span span = member.span;
    if (last == parent.children.rend() || (last->nameSpan.length() > 0 && !mustBeOne)) {
        return parent.children.emplace_back(Node{.tag = member.container,
                                                 .name = specOf(member.container).name,
                                                 .nameSpan = {span.file, span.begin, span.begin},
                                                 .span = span});
    }
    if (last->nameSpan.length() == 0 && last->span.file == span.file)
        last->span = {span.file, std::min(last->span.begin, span.begin), std::max(last->span.end, span.end)};
    return *last;
}

Node toNode(Draft draft)
{
    Node node{.tag = draft.tag,
              .name = std::move(draft.word.value),
              .nameSpan = draft.word.span,
              .span = draft.span,
              .text = std::move(draft.text.written),
              .commentsBefore = std::move(draft.commentsBefore),
              .commentsInside = std::move(draft.commentsInside)};
    node.attributes.reserve(draft.settings.size());
    for (Draft::Setting &setting : draft.settings)
        node.attributes.push_back({setting.attribute, setting.nameSpan, std::move(setting.value.written)});
    for (Draft &child : draft.children) {
        Node &parent = child.container == Tag::Unknown ? node : containerFor(child, node);
        parent.children.push_back(toNode(std::move(child)));
    }
    return node;
}

} // namespace

bool isScriptPath(const QString &path)
{
    return path.endsWith(u".story", Qt::CaseInsensitive);
}

ScriptReader::ScriptReader(const Files &files, const Sources &sources, SourceOpener open,
                           Diagnostics &diagnostics)
    : m_sources(sources)
    , m_diagnostics(diagnostics)
    , m_imports(files, sources, std::move(open), diagnostics)
    , m_budget(diagnostics)
    , m_drafter(m_budget, diagnostics)
{}

std::optional<Node> ScriptReader::read(int file)
{
    const QStringView text = m_sources[file].text();
    if (text.trimmed().startsWith(u'<')) {
        m_diagnostics.error({file, 0, 1}, format::Tr::tr("this is XML, but the file's name ends in .story"));
        return std::nullopt;
    }
    const Module *module = m_imports.module(file);
    std::optional<Node> story = module ? build(*module, Tag::Story) : std::nullopt;
    if (story) {
        story->nameSpan = {file, 0, 0};
        story->span = {file, 0, static_cast<int>(text.size())};
    }
    return story;
}

bool ScriptReader::readScripts(Node &prototype)
{
    bool whole = true;
    for (Node &list : prototype.children) {
        for (Node &element : list.children) {
            if (element.tag == Tag::Script && !element.text.isBlank())
                whole &= readScript(element);
        }
    }
    return whole;
}

std::optional<Node> ScriptReader::build(const Module &module, Tag tag)
{
    std::optional<Draft> draft = m_drafter.draft(module, tag);
    if (!draft || !expandVariables(*draft, module.variables, m_budget, m_diagnostics))
        return std::nullopt;
    return toNode(std::move(*draft));
}

bool ScriptReader::readScript(Node &element)
{
    const Written &text = element.text;
    if (!element.children.empty()) {
        m_diagnostics.error(element.nameSpan,
                            format::Tr::tr("a script holds its actions as text or as elements, not both"));
        return false;
    }
    const std::optional<Statement> statements =
        readStatements({text.value, text.span, m_sources.characters(text.span, text.value)}, m_diagnostics);
    if (!statements)
        return false;
    Module module{.closingComments = statements->commentsInside};
    for (const Statement &statement : statements->body)
        module.statements.push_back(&statement);
    std::optional<Node> actions = build(module, Tag::Script);
    if (actions) {
        element.children = std::move(actions->children);
        element.commentsBefore += actions->commentsBefore;
        element.commentsInside += actions->commentsInside;
    }
    return actions.has_value();
}

} // namespace latchkey

#include "format/edit/target.h"

#include "format/script/scriptreader.h"
#include "format/tr.h"
#include "format/write/xmlwriter.h"

#include <algorithm>

namespace latchkey::edit {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

bool descend(const Node &from, const Node &wanted, std::vector<const Node *> &path)
{
    path.push_back(&from);
    if (&from == &wanted || std::ranges::any_of(from.children, [&](const Node &child) {
            return descend(child, wanted, path);
        }))
        return true;
    path.pop_back();
    return false;
}

bool hasScriptText(const Node *node)
{
    return node->tag == Tag::Script && !node->text.isBlank();
}

bool hasNoName(const Node *node)
{
    return node->nameSpan.length() == 0;
}

} // namespace

Result<Target> Target::find(const Document &document, const Node &node)
{
    Target target;
    target.m_document = &document;
    const auto holdsIt = [&](const Document::PrototypeFile &file) {
        return descend(file.root, node, target.m_path);
    };
    if (!descend(document.root, node, target.m_path)
        && std::ranges::none_of(document.prototypeFiles, holdsIt))
        return failure(Tr::tr("The element is no longer part of the story."));
    if (!target.isScript() && !document.sources.text(node.span).startsWith(u'<'))
        return failure(Tr::tr("'%1' comes from an XML entity. Change it in the text.").arg(node.name));
    return target;
}

Target Target::parent() const
{
    Target outer = *this;
    outer.m_path.pop_back();
    return outer;
}

Target Target::child(const Node &child) const
{
    Target inner = *this;
    inner.m_path.push_back(&child);
    return inner;
}

int Target::position() const
{
    return static_cast<int>(&node() - parent().node().children.data());
}

bool Target::isScript() const
{
    return isScriptPath(sources()[m_path.front()->span.file].path())
           || std::any_of(m_path.begin(), m_path.end() - 1, hasScriptText);
}

bool Target::holdsScript() const
{
    return isScript() || hasScriptText(&node());
}

bool Target::isImplied() const
{
    return !isRoot() && hasNoName(&node());
}

// An object's own statements lie inside its braces. All that a story holds at its top is its own.
bool Target::isInherited() const
{
    const Node *owner = nullptr;
    for (const Node *step : m_path) {
        if (hasNoName(step))
            continue;
        if (owner && (!contains(owner->span, step->span) || owner->span == step->span))
            return isScript();
        owner = step;
    }
    return false;
}

QString Target::embedded(const QString &text, int offset) const
{
    const auto element = std::ranges::find_if(m_path, hasScriptText);
    return element == m_path.end() ? text : escapedAt(sources(), (*element)->text.span, offset, text);
}

bool contains(Span outer, Span inner)
{
    return outer.file == inner.file && outer.begin <= inner.begin && inner.end <= outer.end;
}

QString escapedAt(const Sources &sources, Span content, int offset, QString text)
{
    const QStringView before = sources.text({content.file, content.begin, offset});
    if (before.lastIndexOf(u"<![CDATA[") > before.lastIndexOf(u"]]>"))
        return text.replace(u"]]>"_s, u"]]]]><![CDATA[>"_s);
    // The text already has the file's line ends, so a carriage return must not be escaped.
    return escapedXmlText(text).replace(u"&#13;"_s, u"\r"_s);
}

} // namespace latchkey::edit

#include "format/edit/xmledits.h"

#include "format/write/xmlwriter.h"

#include <QRegularExpression>

#include <algorithm>

namespace latchkey::edit::xml {

using namespace Qt::StringLiterals;

namespace {

/// Null if it is absent, or a DTD's default.
const Attribute *writtenAttribute(const Node &node, const QString &name)
{
    const auto found = std::ranges::find_if(node.attributes, [&](const Attribute &attribute) {
        return attribute.name.compare(name, Qt::CaseInsensitive) == 0 && attribute.nameSpan != node.nameSpan;
    });
    return found == node.attributes.end() ? nullptr : &*found;
}

int attributesEnd(const Node &node)
{
    int end = node.nameSpan.end;
    for (const Attribute &attribute : node.attributes) {
        if (attribute.nameSpan != node.nameSpan)
            end = attribute.value.span.end + 1;
    }
    return end;
}

/// What lies between the tags; invalid for `<empty/>`.
Span contentOf(const Node &node, QStringView text)
{
    const auto begin = static_cast<int>(text.indexOf(u'>', attributesEnd(node)) + 1);
    if (begin == node.span.end)
        return {};
    return {node.span.file, begin, static_cast<int>(text.left(node.span.end).lastIndexOf(u'<'))};
}

Replacement openUp(const Node &node, const Page &page, const QString &content)
{
    return page.replace({node.span.file, attributesEnd(node), node.span.end},
                        u'>' + content + u"</"_s + node.name + u'>');
}

QString commentsIn(QStringView text)
{
    static const QRegularExpression comment(u"<!--.*?-->"_s, QRegularExpression::DotMatchesEverythingOption);
    QString comments;
    for (const QRegularExpressionMatch &match : comment.globalMatch(text.toString()))
        comments += match.captured();
    return comments;
}

} // namespace

Replacements setAttributes(const Target &target, const std::vector<Setting> &settings)
{
    const Page page = target.page();
    Replacements replacements;
    QString added;
    for (const auto &[name, value] : settings) {
        if (const Attribute *old = writtenAttribute(target.node(), name))
            replacements.push_back(
                {old->value.span, escapedXmlValue(value, page.text()[old->value.span.end])});
        else
            added += u' ' + xmlAttribute(name, value);
    }
    replacements.push_back(page.insert(attributesEnd(target.node()), added));
    return replacements;
}

Replacements removeAttribute(const Target &target, const QString &name)
{
    const Node &node = target.node();
    const Attribute *old = writtenAttribute(node, name);
    if (!old)
        return {};
    const Page page = target.page();
    const Span span{node.span.file, old->nameSpan.begin, old->value.span.end + 1};
    if (span.end < attributesEnd(node))
        return {page.remove(span)};
    return {{{span.file, page.core({span.file, node.span.begin, span.begin}).end, span.end}, {}}};
}

// The text may lie in pieces around comments and children. The first piece takes it all.
Replacements setText(const Target &target, const QString &text)
{
    const Node &node = target.node();
    const Page page = target.page();
    const Span content = contentOf(node, page.text());
    const QString margin = page.layoutAt(node.span.begin).inner().margin;
    QString written = escapedXmlText(reindented(text, specOf(node.tag).text.kind, margin));
    if (!content.isValid())
        return {openUp(node, page, written)};

    Replacements replacements;
    int begin = content.begin;
    const auto replaceUpTo = [&](int end) {
        const Span piece = page.core({content.file, begin, end});
        Replacement replacement = page.replace(piece, std::exchange(written, {}));
        if (const QString comments = commentsIn(target.sources().text(piece)); !comments.isEmpty())
            replacement.text.prepend(comments);
        replacements.push_back(replacement);
    };
    if (!target.holdsScript()) {
        for (const Node &child : node.children) {
            replaceUpTo(child.span.begin);
            begin = child.span.end;
        }
    }
    replaceUpTo(content.end);
    return replacements;
}

Replacements insertChild(const Target &parent, const Node &child, Gap gap)
{
    const Node &node = parent.node();
    const Page page = parent.page();
    const Layout outer = page.layoutAt(node.span.begin);
    const Node *sibling = gap.before ? gap.before : gap.after;
    const bool followsSibling = sibling && page.beginsLine(sibling->span.begin);
    const QString lines =
        writeXml(child, node.tag, followsSibling ? page.layoutAt(sibling->span.begin) : outer.inner());
    if (gap.before)
        return {page.addBelow(gap.before->span.end, lines, gap.after ? outer.inner().margin : outer.margin)};
    if (gap.after)
        return {page.addAbove(gap.after->span.begin, lines)};
    const Span content = contentOf(node, page.text());
    if (!content.isValid())
        return {openUp(node, page, u'\n' + lines + u'\n' + outer.margin)};
    return {page.addBelow(page.core(content).end, lines, outer.margin)};
}

Replacements renameEvent(const Sources &sources, const Node &event, const QString &id)
{
    const QString name = isXmlName(id) ? id : u"event"_s;
    Replacements replacements{{event.nameSpan, name == id ? id : name + u' ' + xmlAttribute(u"id"_s, id)}};
    if (const Span content = contentOf(event, sources[event.span.file].text()); content.isValid()) {
        const int begin = content.end + 2;
        replacements.push_back({{content.file, begin, begin + event.nameSpan.length()}, name});
    }
    return replacements;
}

} // namespace latchkey::edit::xml

#include "format/write/layout.h"

#include "format/script/grammar.h"

#include <bitset>

namespace latchkey {

QStringView trimmed(QStringView text)
{
    while (!text.isEmpty() && isWhiteSpace(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isWhiteSpace(text.back()))
        text.chop(1);
    return text;
}

bool isSpacingSignificant(QStringView text, ValueKind kind)
{
    if (kind != ValueKind::Prose)
        return kind == ValueKind::Expression || kind == ValueKind::Script;
    // The first quote of an insertion comes before its first closing brace.
    bool inserting = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (inserting && (text[at] == u'"' || text[at] == u'\''))
            return true;
        inserting = text[at] != u'}' && (inserting || text.sliced(at).startsWith(u"${"));
    }
    return false;
}

QString reindented(QStringView text, ValueKind kind, const QString &margin)
{
    text = trimmed(text);
    if (isSpacingSignificant(text, kind))
        return text.toString();
    QString result;
    for (const QStringView line : text.split(u'\n')) {
        if (!result.isEmpty())
            result += trimmed(line).isEmpty() ? QString(u'\n') : u'\n' + margin;
        result += trimmed(line);
    }
    return result;
}

bool hasUnreadScript(const Node &node)
{
    return node.tag == Tag::Script && node.children.empty() && node.commentsInside.isEmpty()
           && !node.text.isBlank();
}

std::vector<bool> ignoredChildren(const Node &parent)
{
    std::vector<bool> ignored;
    std::bitset<256> seen;
    for (const Node &child : parent.children) {
        auto wasSeen = seen[static_cast<std::size_t>(child.tag)];
        const bool standsOnce = specOf(child.tag).is(ElementSpec::Single) && !script::isImplied(child.tag);
        ignored.push_back(!specOf(parent.tag).allows(child.tag) || (wasSeen && standsOnce));
        wasSeen = true;
    }
    return ignored;
}

} // namespace latchkey

#include "format/tree/node.h"

#include "format/tree/samename.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

const Written &absent()
{
    static const Written nothing;
    return nothing;
}

} // namespace

QString Written::collapsed() const
{
    if (std::ranges::none_of(value, [](QChar character) { return isWhiteSpace(character); }))
        return value;
    QString result(value.size(), Qt::Uninitialized);
    QChar *const begin = result.data();
    QChar *end = begin;
    for (const QChar character : value) {
        if (!isWhiteSpace(character))
            *end++ = character;
        else if (end != begin && end[-1] != u' ')
            *end++ = u' ';
    }
    result.truncate(end - begin - (end != begin && end[-1] == u' ' ? 1 : 0));
    return result;
}

bool Written::isBlank() const
{
    return std::ranges::all_of(value, [](QChar character) { return isWhiteSpace(character); });
}

std::optional<double> Written::number() const
{
    bool valid = false;
    const double number = value.isEmpty() ? 0 : value.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<bool> Written::flag() const
{
    const QStringView word = QStringView(value).trimmed();
    if (word == u"1" || word.compare(u"true", Qt::CaseInsensitive) == 0)
        return true;
    if (word == u"0" || word.compare(u"false", Qt::CaseInsensitive) == 0)
        return false;
    return std::nullopt;
}

const Written &Node::attribute(QStringView attributeName) const
{
    for (const Attribute &attribute : attributes) {
        if (isSameName(attribute.name, attributeName))
            return attribute.value;
    }
    return absent();
}

Written Node::id() const
{
    const Written &given = attribute(u"id");
    return tag == Tag::Event && given.isBlank() ? Written{name, nameSpan} : given;
}

const Node *Node::child(Tag wanted) const
{
    const auto found = std::ranges::find(children, wanted, &Node::tag);
    return found == children.end() ? nullptr : &*found;
}

const Written &Node::childText(Tag wanted) const
{
    const Node *found = child(wanted);
    return found ? found->text : absent();
}

std::vector<const Node *> Node::inside(Tag container) const
{
    std::vector<const Node *> members;
    for (const Node &group : children) {
        if (group.tag != container)
            continue;
        for (const Node &member : group.children) {
            if (specOf(container).allows(member.tag))
                members.push_back(&member);
        }
    }
    return members;
}

} // namespace latchkey

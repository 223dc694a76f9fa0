#include "editor/project/field.h"

namespace latchkey::editor {

QString Field::name() const
{
    if (!attribute.isEmpty())
        return attribute;
    return specOf(child == Tag::Unknown ? tagAt(owner) : child).name;
}

const ValueSpec &Field::spec() const
{
    const ElementSpec &element = specOf(child == Tag::Unknown ? tagAt(owner) : child);
    return attribute.isEmpty() ? element.text : element.attribute(attribute)->value;
}

const Written &Field::valueIn(const Node &node) const
{
    if (!attribute.isEmpty())
        return node.attribute(attribute);
    return child == Tag::Unknown ? node.text : node.childText(child);
}

Node draft(Tag tag, const Values &attributes, const QString &text)
{
    Node node{.tag = tag, .name = specOf(tag).name, .text = {text}};
    for (const auto &[name, value] : attributes)
        node.attributes.push_back({.name = name, .value = {value}});
    return node;
}

} // namespace latchkey::editor

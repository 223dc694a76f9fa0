#include "format/tree/vocabulary.h"

#include "format/tree/elements/rows.h"
#include "format/tree/samename.h"

#include <QCoreApplication>

#include <algorithm>

namespace latchkey {

namespace {

std::vector<ElementSpec> allElements()
{
    using namespace elements;
    Elements rows = structure() + ground() + config() + theme() + prototypes() + conditions()
                    + classicActions() + generalActions() + stagingActions() + liveActions()
                    + walkingActions() + puzzleActions() + cellActions();
    for (auto next = static_cast<std::uint8_t>(Tag::FirstUnnamed); ElementSpec &element : rows) {
        if (element.tag == Tag::Unknown)
            element.tag = static_cast<Tag>(next++);
    }

    const auto tagsWith = [&](ElementSpec::Role role) {
        std::vector<Tag> tags;
        for (const ElementSpec &element : rows) {
            if (element.is(role))
                tags.push_back(element.tag);
        }
        return tags;
    };
    const std::vector<Tag> actionTags = tagsWith(ElementSpec::Action);
    const std::vector<Tag> conditionTags = tagsWith(ElementSpec::Condition);
    for (ElementSpec &element : rows) {
        if (element.children == std::vector{Tag::Block})
            element.children = actionTags + element.children;
        else if (element.tag == Tag::When)
            element.children = conditionTags;
        else if (element.text.kind == V::Prose && element.tag != Tag::Paragraph)
            element.children.push_back(Tag::Paragraph);
    }
    return rows;
}

} // namespace

QString ElementSpec::summary() const
{
    return QCoreApplication::translate("Vocabulary", untranslatedSummary);
}

const AttributeSpec *ElementSpec::attribute(QStringView attributeName) const
{
    const auto found = std::ranges::find_if(
        attributes, [&](const AttributeSpec &spec) { return isSameName(attributeName, spec.name); });
    return found == attributes.end() ? nullptr : &*found;
}

QStringList ElementSpec::attributeNames() const
{
    QStringList names;
    for (const AttributeSpec &spec : attributes)
        names += spec.name;
    return names;
}

bool ElementSpec::allows(Tag child) const
{
    return std::ranges::find(children, child) != children.end();
}

const std::vector<ElementSpec> &vocabulary()
{
    static const std::vector<ElementSpec> table = allElements();
    return table;
}

const ElementSpec &specOf(Tag tag)
{
    static const ElementSpec unknown;
    static const auto byTag = [] {
        std::array<const ElementSpec *, 256> specs{};
        specs.fill(&unknown);
        for (const ElementSpec &spec : vocabulary())
            specs[static_cast<std::size_t>(spec.tag)] = &spec;
        return specs;
    }();
    return *byTag[static_cast<std::size_t>(tag)];
}

Tag tagOf(QStringView name, Tag parent)
{
    if (parent == Tag::Events)
        return Tag::Event;
    for (const Tag child : specOf(parent).children) {
        if (isSameName(name, specOf(child).name))
            return child;
    }
    const auto found = std::ranges::find_if(
        vocabulary(), [&](const ElementSpec &spec) { return isSameName(name, spec.name); });
    return found == vocabulary().end() ? Tag::Unknown : found->tag;
}

} // namespace latchkey

#include "format/tree/vocabulary.h"

#include "format/tree/elements.h"
#include "format/tree/samename.h"

#include <QCoreApplication>

#include <algorithm>

namespace latchkey {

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

#include "construct2/objects/collections.h"

#include "construct2/events/formula.h"
#include "construct2/objects/settings.h"
#include "model/collection.h"

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

auto usedCollections(const Conversion &conversion)
{
    return conversion.catalogue.collections()
           | std::views::filter([&conversion](int type) { return conversion.usedTypes.contains(type); });
}

/// Returns nothing if the array is larger than the story format allows.
std::optional<Collection> initialCells(const Conversion &conversion, int type)
{
    if (conversion.project.types[type].plugin != u"Arr")
        return Collection::dictionary();
    const Properties &size = conversion.catalogue.kind(type).model->properties;
    Collection array;
    return array.resize({size.number(0), size.number(1), size.number(2)}) ? std::optional(std::move(array))
                                                                          : std::nullopt;
}

Settings initialStates(const Conversion &conversion, int type)
{
    const Catalogue::Kind &kind = conversion.catalogue.kind(type);
    Settings states = variableStates(kind, *kind.model);
    states.push_back({u"cells"_s, Value(initialCells(conversion, type).value_or(Collection()))});
    return states;
}

Node resetRule(const QString &collection, const Settings &states)
{
    Node actions = element(Tag::Do);
    for (const auto &[state, value] : states) {
        const QString text = spellingOf(value);
        actions.children.push_back(
            textElement(Tag::Set, value.type() == Type::Number ? text : Formula::ofText(text).text));
        setAttribute(actions.children.back(), u"variable", collection + u'.' + state);
    }
    return element(Tag::Block, {},
                   {element(Tag::When, {}, {element(Tag::On, {{u"verb", u"enter"_s}})}), std::move(actions)});
}

} // namespace

Nodes writeCollections(Conversion &conversion)
{
    Nodes characters;
    for (const int type : usedCollections(conversion)) {
        Node &character = characters.emplace_back(element(
            Tag::Character, {{u"id", conversion.catalogue.kind(type).collection}, {u"visible", u"0"_s}}));
        if (!initialCells(conversion, type))
            character.commentsBefore += conversion.lacks(u"Arr.HugeSize"_s);
        for (const Setting &state : initialStates(conversion, type))
            character.children.push_back(stateElement(state, true));
    }
    return characters;
}

Nodes collectionRules(const Conversion &conversion)
{
    Nodes rules;
    for (const int type : usedCollections(conversion)) {
        const QString &collection = conversion.catalogue.kind(type).collection;
        if (!conversion.project.types[type].isGlobal)
            rules.push_back(resetRule(collection, initialStates(conversion, type)));
    }
    return rules;
}

} // namespace latchkey::construct2
